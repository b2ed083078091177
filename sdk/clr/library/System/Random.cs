namespace System
{
    // Marsaglia's xorshift of 128 bits, which suits a 32-bit CPU. A seed gives other numbers than it does in .NET.
    public class Random
    {
        uint x, y = 362436069, z = 521288629, w = 88675123;

        public Random() : this((int)Native.Microseconds()) { }

        public Random(int seed)
        {
            x = (uint)seed * 0x9E3779B9;
            // Close seeds would begin alike.
            for (int round = 0; round < 16; round++) NextBits();
        }

        uint NextBits()
        {
            uint t = x ^ x << 11;
            x = y;
            y = z;
            z = w;
            return w ^= w >> 19 ^ t ^ t >> 8;
        }

        public virtual int Next() => Next(int.MaxValue);
        public virtual int Next(int limit) => Next(0, Check.NotNegative(limit, "maxValue"));
        public virtual double NextDouble() => Sample();
        protected virtual double Sample() => NextBits() / 4294967296.0;

        public virtual int Next(int least, int limit)
        {
            if (least > limit) Throw.OutOfRange("minValue");
            // A subclass may have its own Sample. Doubles are too slow for everyone.
            if (GetType() != typeof(Random)) return (int)(least + (long)(Sample() * (uint)(limit - least)));
            return least + (int)((ulong)NextBits() * (uint)(limit - least) >> 32);
        }

        public virtual void NextBytes(byte[] bytes)
        {
            for (int index = 0; index < Check.NotNull(bytes, "buffer").Length; index++) bytes[index] = (byte)(NextBits() >> 24);
        }
    }
}
