using System;

namespace Kiln
{
    [Flags]
    public enum Buttons
    {
        None = 0,
        Select = 0x1, Start = 0x8,
        Up = 0x10, Right = 0x20, Down = 0x40, Left = 0x80,
        L = 0x100, R = 0x200,
        Triangle = 0x1000, Circle = 0x2000, Cross = 0x4000, Square = 0x8000,
    }

    /// <summary>The pad, as it was at the last Update. Where the SDK has none, nobody touches it.</summary>
    public static class Pad
    {
        static Buttons before;

        public static Buttons Held { get; private set; }
        public static Buttons Pressed => Held & ~before;
        public static Buttons Released => before & ~Held;

        /// <summary>From -128 at the left and the top, to 127. A stick at rest is near 0.</summary>
        public static int StickX { get; private set; }
        public static int StickY { get; private set; }

        /// <summary>Reads the pad. Do so once a frame.</summary>
        public static void Update()
        {
            int state = Native.ReadPad();
            before = Held;
            Held = (Buttons)(state >> 16 & 0xFFFF);
            StickX = (sbyte)(state >> 8);
            StickY = (sbyte)state;
        }
    }
}
