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

    public static class Debug
    {
        public static void Assert(bool holds) => Assert(holds, "");
        public static void WriteLine(string text) => Console.Error.WriteLine(text);
        public static void WriteLine(object value) => WriteLine(value?.ToString());

        public static void Assert(bool holds, string message)
        {
            if (!holds) Throw.Invalid("Assertion failed. " + message);
        }
    }
}
