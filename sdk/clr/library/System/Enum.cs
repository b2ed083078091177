namespace System
{
    public abstract class Enum : ValueType, IComparable, IFormattable
    {
        ulong Bits => Native.EnumBits(this);
        object Number => Native.BoxEnum(Native.InnerType(GetType()), Bits);

        public override bool Equals(object other) => other != null && other.GetType() == GetType() && ((Enum)other).Bits == Bits;
        public override int GetHashCode() => Number.GetHashCode();
        public int CompareTo(object other) => other == null ? 1 : ((IComparable)Number).CompareTo(Alike(other).Number);
        public bool HasFlag(Enum flag) => (Bits & Alike(Check.NotNull(flag, "flag")).Bits) == flag.Bits;
        public override string ToString() => ToString("G");
        public string ToString(string format, IFormatProvider provider) => ToString(format);

        Enum Alike(object other) => other.GetType() == GetType() ? (Enum)other : throw new ArgumentException("Object must be the same type as the enum.");

        public string ToString(string format)
        {
            switch (string.IsNullOrEmpty(format) ? "G" : format.ToUpper())
            {
                case "G": return NameOf(GetType(), Bits) ?? (GetType().Has(Traits.Flags) ? FlagNames() : null) ?? Number.ToString();
                case "F": return NameOf(GetType(), Bits) ?? FlagNames() ?? Number.ToString();
                case "D": return Number.ToString();
                case "X": return Bits.ToString("X" + Native.EnumBits((Enum)Native.BoxEnum(GetType(), ulong.MaxValue)).ToString("X").Length);
                default: throw new FormatException("An enum's format must be G, F, D or X.");
            }
        }

        // Null if some bit has no name.
        string FlagNames()
        {
            ulong[] values = Native.EnumValues(GetType());
            ulong rest = Bits;
            string names = null;
            for (int index = values.Length - 1; index >= 0 && values[index] != 0; index--)
            {
                if ((rest & values[index]) != values[index]) continue;
                rest -= values[index];
                names = Native.EnumName(GetType(), index) + (names == null ? "" : ", " + names);
            }
            return rest == 0 ? names : null;
        }

        static string NameOf(Type type, ulong bits)
        {
            int index = Array.IndexOf(Values(type), bits);
            return index < 0 ? null : Native.EnumName(type, index);
        }

        static Type Checked(Type type) => Check.NotNull(type, "enumType").IsEnum ? type : throw new ArgumentException("Type provided must be an Enum.");
        static ulong[] Values(Type type) => Native.EnumValues(Checked(type));

        public static Type GetUnderlyingType(Type type) => Native.InnerType(Checked(type));
        public static object ToObject(Type type, int value) => Native.BoxEnum(Checked(type), (ulong)value);
        public static string GetName(Type type, object value) => NameOf(type, ((Enum)(value as Enum ?? Parse(type, value.ToString()))).Bits);
        public static bool IsDefined(Type type, object value) => value is string name ? Array.IndexOf(GetNames(type), name) >= 0 : GetName(type, value) != null;

        public static string[] GetNames(Type type)
        {
            var names = new string[Values(type).Length];
            for (int index = 0; index < names.Length; index++) names[index] = Native.EnumName(type, index);
            return names;
        }

        public static Array GetValues(Type type)
        {
            ulong[] bits = Values(type);
            Array values = Array.CreateInstance(type, bits.Length);
            for (int index = 0; index < bits.Length; index++) values.SetValue(Native.BoxEnum(type, bits[index]), index);
            return values;
        }

        public static object Parse(Type type, string text) => Parse(type, text, false);
        public static object Parse(Type type, string text, bool ignoresCase) =>
            Find(type, Check.NotNull(text, "value"), ignoresCase) ?? throw new ArgumentException("Requested value '" + text + "' was not found.");
        public static bool TryParse<T>(string text, out T result) where T : struct => TryParse(text, false, out result);

        public static bool TryParse<T>(string text, bool ignoresCase, out T result) where T : struct
        {
            object found = text == null ? null : Find(typeof(T), text, ignoresCase);
            result = found == null ? default(T) : (T)found;
            return found != null;
        }

        static object Find(Type type, string text, bool ignoresCase)
        {
            string[] names = GetNames(type);
            if (long.TryParse(text, out long number)) return Native.BoxEnum(type, (ulong)number);
            var comparison = ignoresCase ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;
            ulong bits = 0;
            foreach (string part in text.Split(','))
            {
                int index = Array.FindIndex(names, name => name.Equals(part.Trim(), comparison));
                if (index < 0) return null;
                bits |= Values(type)[index];
            }
            return Native.BoxEnum(type, bits);
        }
    }
}
