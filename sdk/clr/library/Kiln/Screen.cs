using System;
using System.Runtime.CompilerServices;

namespace Kiln
{
    /// <summary>Red, green and blue, each from 0 to 255.</summary>
    public struct Color
    {
        internal readonly int Bits;

        public Color(int red, int green, int blue) { Bits = (byte)red | (byte)green << 8 | (byte)blue << 16; }

        public static Color Black => new Color(0, 0, 0);
        public static Color White => new Color(255, 255, 255);
    }

    /// <summary>The console's screen. Its first use shows it, and throws where there is none. What lies outside is left out.</summary>
    public static class Screen
    {
        static int size;

        public static int Width => Open() >> 16;
        public static int Height => Open() & 0xFFFF;

        public static void Clear(Color color) => Fill(0, 0, Width, Height, color);
        public static void Set(int x, int y, Color color) => Fill(x, y, 1, 1, color);

        public static void Fill(int x, int y, int width, int height, Color color)
        {
            Open();
            Native.Fill(x, y, width, height, color.Bits);
        }

        /// <summary>Draws ASCII text over the picture. Columns and rows are 8 pixels apart.</summary>
        public static void Print(int column, int row, string text, Color color)
        {
            Open();
            Native.Print(column, row, color.Bits, text ?? "");
        }

        /// <summary>Shows the picture from the next vertical blank on, and returns then.</summary>
        public static void Present()
        {
            Open();
            Native.Present();
        }

        static int Open()
        {
            if (size == 0) size = Native.OpenScreen();
            return size != 0 ? size : throw new PlatformNotSupportedException("This target has no screen.");
        }
    }

    static class Native
    {
        const MethodImplOptions Rust = MethodImplOptions.InternalCall;

        [MethodImpl(Rust)] public static extern int OpenScreen();
        [MethodImpl(Rust)] public static extern void Fill(int x, int y, int width, int height, int color);
        [MethodImpl(Rust)] public static extern void Print(int column, int row, int color, string text);
        [MethodImpl(Rust)] public static extern void Present();
        [MethodImpl(Rust)] public static extern int ReadPad();
    }
}
