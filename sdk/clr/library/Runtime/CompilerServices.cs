// What compilers refer to by themselves. Attributes are never instantiated, so only those that this library uses are here.
using System.Text;

namespace System
{
    public abstract class Attribute { }
    public sealed class FlagsAttribute : Attribute { }
    public sealed class ParamArrayAttribute : Attribute { }
    public struct Void { }
    // The compiler insists on the name. Programs that use it are told that it is missing.
    struct Decimal { }
}

namespace System.Reflection
{
    public sealed class DefaultMemberAttribute : Attribute
    {
        public DefaultMemberAttribute(string memberName) { }
    }
}

namespace System.Runtime.InteropServices
{
    public enum LayoutKind { Sequential = 0, Explicit = 2, Auto = 3 }
    public enum CharSet { None = 1, Ansi, Unicode, Auto }
    public sealed class OutAttribute : Attribute { }

    public sealed class StructLayoutAttribute : Attribute
    {
        public StructLayoutAttribute(LayoutKind kind) { }
    }

    public sealed class FieldOffsetAttribute : Attribute
    {
        public FieldOffsetAttribute(int offset) { }
    }
}

namespace System.Runtime.CompilerServices
{
    public enum MethodImplOptions { NoInlining = 8, InternalCall = 0x1000 }
    public sealed class ExtensionAttribute : Attribute { }

    public sealed class MethodImplAttribute : Attribute
    {
        public MethodImplAttribute(MethodImplOptions options) { }
    }

    public sealed class IndexerNameAttribute : Attribute
    {
        public IndexerNameAttribute(string name) { }
    }

    public static class RuntimeHelpers
    {
        public static int OffsetToStringData => 2 * IntPtr.Size;
        public static bool IsReferenceOrContainsReferences<T>() => Intrinsics.HoldsReferences<T>();
        // Objects never move.
        public static int GetHashCode(object value) => (int)((uint)Native.AddressOf(value) >> 3);

        // Records call this before they print themselves. Every call checks the stack anyway.
        public static void EnsureSufficientExecutionStack() { }

        public static T[] GetSubArray<T>(T[] array, Range range)
        {
            int start = range.Start.GetOffset(Check.NotNull(array, "array").Length);
            return new ReadOnlySpan<T>(array, start, range.End.GetOffset(array.Length) - start).ToArray();
        }

        public static void InitializeArray(Array array, RuntimeFieldHandle field)
        {
            if (field.Value == IntPtr.Zero) Throw.Argument("The handle names no field.");
            Native.FillFromFile(Check.NotNull(array, "array"), field.Value);
        }
    }

    public sealed class SwitchExpressionException : InvalidOperationException
    {
        public SwitchExpressionException() : base("Non-exhaustive switch expression failed to match its input.") { }
        public SwitchExpressionException(object value) : base("Non-exhaustive switch expression failed to match its input: " + value) { }
    }

    // What newer compilers make of $"...".
    public struct DefaultInterpolatedStringHandler
    {
        readonly StringBuilder text;

        public DefaultInterpolatedStringHandler(int literalLength, int formattedCount) { text = new StringBuilder(literalLength); }
        public void AppendLiteral(string value) => text.Append(value);
        public void AppendFormatted(string value) => text.Append(value);
        public void AppendFormatted<T>(T value) => AppendFormatted(value, 0, null);
        public void AppendFormatted<T>(T value, string format) => AppendFormatted(value, 0, format);
        public void AppendFormatted<T>(T value, int alignment) => AppendFormatted(value, alignment, null);
        public void AppendFormatted<T>(T value, int alignment, string format) => CompositeFormat.AppendItem(text, value, alignment, format);
        public string ToStringAndClear() => text.ToString();
    }
}
