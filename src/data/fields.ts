/** Short names for the kinds of field that the models use. */
const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Field = foundry.data.fields.DataField.Any;
type Schema = foundry.data.fields.DataSchema;
type Bounds = { min?: number; max?: number };

export const whole = (initial = 0, bounds: Bounds = {}) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, ...bounds });

export const count = (initial = 0) => whole(initial, { min: 0 });

/** A measure that may be a fraction, such as a price. */
export const amount = (initial = 0) => new NumberField({ required: true, nullable: false, initial, min: 0 });

export const wholeOrNull = (bounds: Bounds = {}) =>
  new NumberField({ required: true, nullable: true, integer: true, initial: null, ...bounds });

export const text = (initial = "") => new StringField({ required: true, blank: true, initial });

export const html = () => new HTMLField({ required: true, blank: true, initial: "" });

export const flag = (initial = false) => new BooleanField({ required: true, initial });

export const flagOrNull = () => new BooleanField({ required: true, nullable: true, initial: null });

type Choice<T extends string> = foundry.data.fields.StringField<{ required: true }, T, T, T>;

/** The typings cannot narrow `choices` through a type parameter, hence the cast. */
export const oneOf = <const T extends string>(choices: readonly T[], initial: NoInfer<T>) =>
  new StringField({
    required: true,
    blank: choices.includes("" as T),
    choices: choices.filter(Boolean) as string[],
    initial: initial as string,
  }) as unknown as Choice<T>;

export const group = <T extends Schema>(schema: T): foundry.data.fields.SchemaField<T> => new SchemaField<T>(schema);

export const list = <T extends Field>(element: T): foundry.data.fields.ArrayField<T> => new ArrayField<T>(element);

/** One field for each key. */
export const each = <Key extends string, T extends Field>(
  keys: readonly Key[],
  make: (key: Key) => T,
): foundry.data.fields.SchemaField<Record<Key, T>> =>
  group(Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>);
