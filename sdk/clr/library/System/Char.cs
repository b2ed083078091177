namespace System
{
    // Letters and their cases are those of Latin-1, Greek and Cyrillic's basic alphabets.
    public struct Char : IComparable, IComparable<char>, IEquatable<char>
    {
        public const char MinValue = '\0', MaxValue = '\uFFFF';
#pragma warning disable 649
        readonly char value;
#pragma warning restore 649

        public bool Equals(char other) => value == other;
        public override bool Equals(object other) => other is char && value == (char)other;
        public override int GetHashCode() => value | value << 16;
        public int CompareTo(char other) => value - other;
        public int CompareTo(object other) => other == null ? 1 : CompareTo(Compared.As<char>(other));
        public override string ToString() => new string(value, 1);
        public static string ToString(char c) => c.ToString();

        static bool IsBetween(int c, char first, char last) => (uint)(c - first) <= (uint)(last - first);

        // In each of these, the small letter comes 32 later.
        static bool IsCapital(int c) => IsBetween(c, 'A', 'Z') || c > 0x7F && c != '\u00D7' && c != '\u03A2' &&
            (IsBetween(c, '\u00C0', '\u00DE') || IsBetween(c, '\u0391', '\u03A9') || IsBetween(c, '\u0410', '\u042F'));

        public static bool IsUpper(char c) => IsCapital(c);
        public static bool IsLower(char c) => IsCapital(c - 32) || c == '\u00DF' || c == '\u00FF' || c == '\u03C2';
        public static bool IsLetter(char c) => IsUpper(c) || IsLower(c);
        public static bool IsDigit(char c) => IsBetween(c, '0', '9');
        public static bool IsNumber(char c) => IsDigit(c);
        public static bool IsLetterOrDigit(char c) => IsLetter(c) || IsDigit(c);
        public static bool IsControl(char c) => c < ' ' || IsBetween(c, '\u007F', '\u009F');
        public static bool IsPunctuation(char c) => "!\"#%&'()*,-./:;?@[\\]_{}".IndexOf(c) >= 0;
        public static bool IsWhiteSpace(char c) => c == ' ' || IsBetween(c, '\t', '\r') || c == '\u0085' || c == '\u00A0' || c == '\u3000';
        public static char ToLower(char c) => IsCapital(c) ? (char)(c + 32) : c;
        public static char ToUpper(char c) => IsCapital(c - 32) ? (char)(c - 32) : c;
        public static char ToLowerInvariant(char c) => ToLower(c);
        public static char ToUpperInvariant(char c) => ToUpper(c);
    }
}
