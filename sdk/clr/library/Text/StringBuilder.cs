namespace System.Text
{
    // The template Printing adds Append and AppendFormat for other types.
    public sealed partial class StringBuilder
    {
        char[] chars;
        int length;

        public StringBuilder() : this(16) { }
        public StringBuilder(int capacity) { chars = new char[Check.NotNegative(capacity, "capacity")]; }
        public StringBuilder(string text) : this() { Append(text); }
        public StringBuilder(string text, int capacity) : this(capacity) { Append(text); }

        public int Capacity => chars.Length;

        public int Length
        {
            get => length;
            set
            {
                if (Check.NotNegative(value, "value") > length) Append('\0', value - length);
                length = value;
            }
        }

        [Runtime.CompilerServices.IndexerName("Chars")]
        public char this[int index]
        {
            get => (uint)index < (uint)length ? chars[index] : throw new IndexOutOfRangeException();
            set { Check.Index(index, length); chars[index] = value; }
        }

        // Makes a gap.
        void Open(int index, int count)
        {
            Check.Part(index, 0, length);
            if (count > chars.Length - length) Array.Resize(ref chars, Math.Max(checked(length + count), 2 * chars.Length));
            if (index < length) Native.CopyElements(chars, index, chars, index + count, length - index);
            length += count;
        }

        public StringBuilder Append(char c)
        {
            if (length == chars.Length) Open(length, 1); else length++;
            chars[length - 1] = c;
            return this;
        }

        public StringBuilder Append(char c, int count)
        {
            for (Check.NotNegative(count, "repeatCount"); count > 0; count--) Append(c);
            return this;
        }

        public StringBuilder Insert(int index, string text)
        {
            text = text ?? "";
            Open(index, text.Length);
            Native.CopyElements(text, 0, chars, index, text.Length);
            return this;
        }

        public StringBuilder Remove(int start, int count)
        {
            Check.Part(start, count, length);
            length -= count;
            Native.CopyElements(chars, start + count, chars, start, length - start);
            return this;
        }

        StringBuilder Become(string text) => Clear().Append(text);

        public StringBuilder Append(string text) => Insert(length, text);
        public StringBuilder Append(string text, int start, int count) => Append(text.Substring(start, count));
        public StringBuilder Append(StringBuilder other) => Append(other?.ToString());
        public StringBuilder Append(byte value) => Append((int)value);
        public StringBuilder Append(sbyte value) => Append((int)value);
        public StringBuilder Append(short value) => Append((int)value);
        public StringBuilder Append(ushort value) => Append((int)value);
        public StringBuilder AppendLine() => Append('\n');
        public StringBuilder AppendLine(string text) => Append(text).AppendLine();
        public StringBuilder Insert(int index, char c) => Insert(index, c.ToString());
        public StringBuilder Insert(int index, int value) => Insert(index, value.ToString());
        public StringBuilder Insert(int index, object value) => Insert(index, value?.ToString());
        public StringBuilder Replace(char old, char replacement) => Become(ToString().Replace(old, replacement));
        public StringBuilder Replace(string old, string replacement) => Become(ToString().Replace(old, replacement));
        public StringBuilder Clear() => Remove(0, length);
        public override string ToString() => new string(chars, 0, length);
        public string ToString(int start, int count) => ToString().Substring(start, count);
    }
}
