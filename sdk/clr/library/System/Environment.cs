namespace System
{
    public static class Environment
    {
        public static string NewLine => "\n";
        public static int ExitCode { get; set; }
        public static int TickCount => (int)(Native.Microseconds() / 1000);
        public static int CurrentManagedThreadId => 1;
        public static int ProcessorCount => 1;
        public static bool Is64BitProcess => IntPtr.Size == 8;
        public static void Exit(int status) => Native.Exit(status);
    }

    // There is one generation, and no finaliser runs.
    public static class GC
    {
        public static int MaxGeneration => 0;
        public static void Collect() => Native.Collect();
        public static void Collect(int generation) => Collect();
        public static int CollectionCount(int generation) => Native.Collections();
        public static void SuppressFinalize(object value) => Check.NotNull(value, "obj");
        public static void WaitForPendingFinalizers() { }

        [Runtime.CompilerServices.MethodImpl(Runtime.CompilerServices.MethodImplOptions.NoInlining)]
        public static void KeepAlive(object value) { }

        public static long GetTotalMemory(bool collectsFirst)
        {
            if (collectsFirst) Collect();
            return Native.BytesInUse();
        }
    }

    public struct TimeSpan : IComparable<TimeSpan>, IEquatable<TimeSpan>
    {
        public const long TicksPerMillisecond = 10000, TicksPerSecond = 1000 * TicksPerMillisecond;
        public static readonly TimeSpan Zero;

        public TimeSpan(long ticks) { Ticks = ticks; }

        public long Ticks { get; }
        public double TotalMilliseconds => (double)Ticks / TicksPerMillisecond;
        public double TotalSeconds => (double)Ticks / TicksPerSecond;
        public int CompareTo(TimeSpan other) => Ticks.CompareTo(other.Ticks);
        public bool Equals(TimeSpan other) => this == other;
        public override bool Equals(object other) => other is TimeSpan && this == (TimeSpan)other;
        public override int GetHashCode() => Ticks.GetHashCode();

        public override string ToString()
        {
            long ticks = Math.Abs(Ticks), seconds = ticks / TicksPerSecond, days = seconds / 86400, rest = ticks % TicksPerSecond;
            string time = string.Format("{0:00}:{1:00}:{2:00}", seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
            return (Ticks < 0 ? "-" : "") + (days > 0 ? days + "." : "") + time + (rest > 0 ? "." + rest.ToString("D7") : "");
        }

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

namespace System.Diagnostics
{
    public class Stopwatch
    {
        public static readonly long Frequency = TimeSpan.TicksPerSecond;
        long earlier, started;

        public bool IsRunning { get; private set; }
        public long ElapsedTicks => earlier + (IsRunning ? GetTimestamp() - started : 0);
        public long ElapsedMilliseconds => ElapsedTicks / TimeSpan.TicksPerMillisecond;
        public TimeSpan Elapsed => new TimeSpan(ElapsedTicks);

        public void Start() => Set(ElapsedTicks, true);
        public void Stop() => Set(ElapsedTicks, false);
        public void Restart() => Set(0, true);
        public void Reset() => Set(0, false);
        public static long GetTimestamp() => Native.Microseconds() * 10;
        public static Stopwatch StartNew() => new Stopwatch { started = GetTimestamp(), IsRunning = true };

        void Set(long elapsed, bool runs)
        {
            earlier = elapsed;
            started = GetTimestamp();
            IsRunning = runs;
        }
    }
}
