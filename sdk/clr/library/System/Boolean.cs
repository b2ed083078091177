namespace System
{
    public struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>
    {
        public static readonly string TrueString = "True", FalseString = "False";
#pragma warning disable 649
        readonly bool value;
#pragma warning restore 649

        public bool Equals(bool other) => value == other;
        public override bool Equals(object other) => other is bool && value == (bool)other;
        public override int GetHashCode() => value ? 1 : 0;
        public int CompareTo(bool other) => GetHashCode() - other.GetHashCode();
        public int CompareTo(object other) => other == null ? 1 : CompareTo(Compared.As<bool>(other));
        public override string ToString() => value ? "True" : "False";

        public static bool Parse(string text) =>
            TryParse(Check.NotNull(text, "value"), out bool result) ? result : throw new FormatException("String was not recognized as a valid Boolean.");

        public static bool TryParse(string text, out bool result)
        {
            text = text?.Trim().ToLower();
            result = text == "true";
            return result || text == "false";
        }
    }

    static class Compared
    {
        public static T As<T>(object other) => other is T ? (T)other : throw new ArgumentException("Object must be of type " + typeof(T).Name + ".");
    }
}
