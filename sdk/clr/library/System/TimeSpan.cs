using System.Text;

namespace System
{
    public struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, IFormattable
    {
        public const long TicksPerMillisecond = 10000, TicksPerSecond = 1000 * TicksPerMillisecond;
        public const long TicksPerMinute = 60 * TicksPerSecond, TicksPerHour = 60 * TicksPerMinute, TicksPerDay = 24 * TicksPerHour;
        public static readonly TimeSpan Zero;

        public TimeSpan(long ticks) { Ticks = ticks; }
        public TimeSpan(int hours, int minutes, int seconds) : this(checked(((hours * 60L + minutes) * 60 + seconds) * TicksPerSecond)) { }

        public long Ticks { get; }
        public int Days => (int)(Ticks / TicksPerDay);
        public int Hours => (int)(Ticks / TicksPerHour % 24);
        public int Minutes => (int)(Ticks / TicksPerMinute % 60);
        public int Seconds => (int)(Ticks / TicksPerSecond % 60);
        public int Milliseconds => (int)(Ticks / TicksPerMillisecond % 1000);
        public double TotalHours => (double)Ticks / TicksPerHour;
        public double TotalMinutes => (double)Ticks / TicksPerMinute;
        public double TotalSeconds => (double)Ticks / TicksPerSecond;
        public double TotalMilliseconds => (double)Ticks / TicksPerMillisecond;

        public int CompareTo(TimeSpan other) => Ticks.CompareTo(other.Ticks);
        public int CompareTo(object other) => other == null ? 1 : CompareTo(Compared.As<TimeSpan>(other));
        public bool Equals(TimeSpan other) => this == other;
        public override bool Equals(object other) => other is TimeSpan && this == (TimeSpan)other;
        public override int GetHashCode() => Ticks.GetHashCode();
        public string ToString(string format, IFormatProvider provider) => ToString(format);

        public override string ToString() =>
            (Ticks < 0 ? "-" : "") + ToString((Days != 0 ? @"d\." : "") + @"hh\:mm\:ss" + (Ticks % TicksPerSecond != 0 ? @"\.fffffff" : ""));

        // It has the standard format c, and pictures of d, h, m, s, f and quoted text.
        public string ToString(string format)
        {
            if (string.IsNullOrEmpty(format) || format == "c") return ToString();
            if (format.Length == 1) throw NumberParser.BadFormat();
            string symbols = CustomFormat.Symbols(format);
            var text = new StringBuilder();
            for (int index = 0, count; index < symbols.Length; index += count)
            {
                char symbol = symbols[index];
                for (count = 1; index + count < symbols.Length && symbols[index + count] == symbol;) count++;
                if (symbol == ' ') text.Append(format.Substring(index, count));
                else if (symbol != '\\' && symbol != '%') text.Append(Field(symbol, count));
            }
            return text.ToString();
        }

        string Field(char symbol, int digits)
        {
            if (symbol == 'f' && digits <= 7) return Math.Abs(Ticks % TicksPerSecond).ToString("D7").Substring(0, digits);
            int place = "dhms".IndexOf(symbol);
            if (place < 0 || digits > (place == 0 ? 8 : 2)) throw NumberParser.BadFormat();
            return Math.Abs(place == 0 ? Days : place == 1 ? Hours : place == 2 ? Minutes : Seconds).ToString().PadLeft(digits, '0');
        }

        public static TimeSpan FromTicks(long ticks) => new TimeSpan(ticks);
        public static TimeSpan FromHours(double hours) => FromMilliseconds(hours * 3600000);
        public static TimeSpan FromMinutes(double minutes) => FromMilliseconds(minutes * 60000);
        public static TimeSpan FromSeconds(double seconds) => FromMilliseconds(seconds * 1000);
        public static TimeSpan FromMilliseconds(double milliseconds) =>
            new TimeSpan(checked((long)Math.Round(milliseconds, MidpointRounding.AwayFromZero) * TicksPerMillisecond));
        public static TimeSpan operator +(TimeSpan x, TimeSpan y) => new TimeSpan(checked(x.Ticks + y.Ticks));
        public static TimeSpan operator -(TimeSpan x, TimeSpan y) => new TimeSpan(checked(x.Ticks - y.Ticks));
        public static bool operator ==(TimeSpan x, TimeSpan y) => x.Ticks == y.Ticks;
        public static bool operator !=(TimeSpan x, TimeSpan y) => x.Ticks != y.Ticks;
        public static bool operator <(TimeSpan x, TimeSpan y) => x.Ticks < y.Ticks;
        public static bool operator >(TimeSpan x, TimeSpan y) => x.Ticks > y.Ticks;
        public static bool operator <=(TimeSpan x, TimeSpan y) => x.Ticks <= y.Ticks;
        public static bool operator >=(TimeSpan x, TimeSpan y) => x.Ticks >= y.Ticks;
    }
}
