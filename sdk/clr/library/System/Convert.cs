using System.Runtime.InteropServices;

namespace System
{
    // The templates of the numbers add to this class.
    public static partial class Convert
    {
        public static bool ToBoolean(int value) => value != 0;
        public static bool ToBoolean(string text) => text != null && bool.Parse(text);
        public static char ToChar(int value) => checked((char)value);
        public static string ToString(object value) => value?.ToString() ?? "";
        public static string ToString(bool value) => value.ToString();
        public static string ToString(char value) => value.ToString();
        public static string ToString(int value, int radix) => radix == 10 ? value.ToString() : ToString((long)(uint)value, radix);
        public static string ToString(long value, int radix) => radix == 10 ? value.ToString() : Text.NumberFormat.InRadix((ulong)value, Radix(radix));

        public static int ToInt32(string text, int radix)
        {
            if (radix == 10 || text == null) return ToInt32(text);
            if (Radix(radix) == 16 && text.StartsWith("0x", StringComparison.OrdinalIgnoreCase)) text = text.Substring(2);
            return (int)Text.NumberParser.Accept(Text.NumberParser.TryDigits(text, 0, (uint)radix, uint.MaxValue, out ulong bits), bits);
        }

        static double Real(object value) => value is float ? (float)value : value is double ? (double)value : ToDouble(Whole(value));

        // As text, which has room for every integer.
        static string Whole(object value)
        {
            if (value == null || value is string) return (string)value;
            if (value is Enum) return ((Enum)value).ToString("D");
            if (value is bool) return (bool)value ? "1" : "0";
            if (value is char) return ((int)(char)value).ToString();
            bool isInteger = value is int || value is uint || value is long || value is ulong || value is short || value is ushort || value is byte || value is sbyte;
            return isInteger ? value.ToString() : throw new InvalidCastException();
        }

        static uint Radix(int radix) => radix == 2 || radix == 8 || radix == 16 ? (uint)radix : throw new ArgumentException("Invalid Base.");
    }

    public static class BitConverter
    {
        public static readonly bool IsLittleEndian = true;

        [StructLayout(LayoutKind.Explicit)]
        struct Bits
        {
            [FieldOffset(0)] public long Long;
            [FieldOffset(0)] public double Double;
            [FieldOffset(0)] public int Int;
            [FieldOffset(0)] public float Single;
        }

        public static long DoubleToInt64Bits(double value) => new Bits { Double = value }.Long;
        public static double Int64BitsToDouble(long bits) => new Bits { Long = bits }.Double;
        public static int SingleToInt32Bits(float value) => new Bits { Single = value }.Int;
        public static float Int32BitsToSingle(int bits) => new Bits { Int = bits }.Single;

        public static byte[] GetBytes(short value) => Split(value, 2);
        public static byte[] GetBytes(int value) => Split(value, 4);
        public static byte[] GetBytes(long value) => Split(value, 8);
        public static byte[] GetBytes(ushort value) => Split(value, 2);
        public static byte[] GetBytes(uint value) => Split(value, 4);
        public static byte[] GetBytes(ulong value) => Split((long)value, 8);
        public static byte[] GetBytes(float value) => GetBytes(SingleToInt32Bits(value));
        public static byte[] GetBytes(double value) => GetBytes(DoubleToInt64Bits(value));
        public static short ToInt16(byte[] bytes, int start) => (short)Join(bytes, start, 2);
        public static int ToInt32(byte[] bytes, int start) => (int)Join(bytes, start, 4);
        public static long ToInt64(byte[] bytes, int start) => Join(bytes, start, 8);
        public static ushort ToUInt16(byte[] bytes, int start) => (ushort)Join(bytes, start, 2);
        public static uint ToUInt32(byte[] bytes, int start) => (uint)Join(bytes, start, 4);
        public static ulong ToUInt64(byte[] bytes, int start) => (ulong)Join(bytes, start, 8);
        public static float ToSingle(byte[] bytes, int start) => Int32BitsToSingle(ToInt32(bytes, start));
        public static double ToDouble(byte[] bytes, int start) => Int64BitsToDouble(ToInt64(bytes, start));

        static byte[] Split(long value, int count)
        {
            var bytes = new byte[count];
            for (int index = 0; index < count; index++) bytes[index] = (byte)(value >> 8 * index);
            return bytes;
        }

        static long Join(byte[] bytes, int start, int count)
        {
            Check.Range(start, count, Check.NotNull(bytes, "value").Length);
            long value = 0;
            while (count-- > 0) value = value << 8 | bytes[start + count];
            return value;
        }
    }
}
