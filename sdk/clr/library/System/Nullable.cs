namespace System
{
    public struct Nullable<T> where T : struct
    {
        readonly bool hasValue;
        T value;

        public Nullable(T value)
        {
            hasValue = true;
            this.value = value;
        }

        public bool HasValue => hasValue;

        public T Value
        {
            get
            {
                if (!hasValue) Throw.Invalid("Nullable object must have a value.");
                return value;
            }
        }

        public T GetValueOrDefault() => value;
        public T GetValueOrDefault(T otherwise) => hasValue ? value : otherwise;
        public override bool Equals(object other) => hasValue ? value.Equals(other) : other == null;
        public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
        public override string ToString() => hasValue ? value.ToString() : "";
        public static implicit operator T?(T value) => new T?(value);
        public static explicit operator T(T? value) => value.Value;

        // The runtime calls these for `box` and `unbox.any`.
        internal static object Box(T? value) => value.hasValue ? (object)value.value : null;
        internal static bool IsSet(T? value) => value.hasValue;
        internal static T? Unbox(object boxed) => boxed == null ? default(T?) : boxed is T ? new T?((T)boxed) : throw new InvalidCastException();
    }

    public static class Nullable
    {
        public static Type GetUnderlyingType(Type type) => type.IsValueType && !type.IsEnum ? Native.InnerType(type) : null;
    }
}
