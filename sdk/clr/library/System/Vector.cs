using System.Collections;
using System.Collections.Generic;

namespace System
{
    // What suits only a T[].
    public abstract partial class Array
    {
        static class Shared<T> { public static readonly T[] Empty = new T[0]; }

        static int LengthOf(Array array) => Check.NotNull(array, "array").Length;

        public static T[] Empty<T>() => Shared<T>.Empty;
        public static int IndexOf<T>(T[] array, T value) => IndexOf(array, value, 0);
        public static int IndexOf<T>(T[] array, T value, int start) => IndexOf(array, value, start, LengthOf(array) - start);
        public static int FindIndex<T>(T[] array, Predicate<T> test) => FindIndex(array, 0, LengthOf(array), test);
        public static bool Exists<T>(T[] array, Predicate<T> test) => FindIndex(array, test) >= 0;
        public static bool TrueForAll<T>(T[] array, Predicate<T> test) => !Exists(array, item => !test(item));
        public static T Find<T>(T[] array, Predicate<T> test) => new List<T>(array).Find(test);
        public static T[] FindAll<T>(T[] array, Predicate<T> test) => new List<T>(array).FindAll(test).ToArray();
        public static R[] ConvertAll<T, R>(T[] array, Converter<T, R> convert) => new List<T>(array).ConvertAll(convert).ToArray();
        public static void Reverse<T>(T[] array) => Reverse(array, 0, LengthOf(array));
        public static int BinarySearch<T>(T[] array, T value) => BinarySearch(array, 0, LengthOf(array), value, null);
        public static void Sort<T>(T[] array) => Sort(array, 0, LengthOf(array), null);
        public static void Sort<T>(T[] array, IComparer<T> comparer) => Sort(array, 0, LengthOf(array), comparer);
        public static void Sort<T>(T[] array, Comparison<T> compare) => Sort(array, Comparer<T>.Create(compare));

        public static void Sort<T>(T[] array, int index, int count, IComparer<T> comparer)
        {
            Check.Range(index, count, LengthOf(array));
            MergeSort.Sort(array, index, count, comparer ?? Comparer<T>.Default);
        }

        public static void ForEach<T>(T[] array, Action<T> action)
        {
            foreach (T item in Check.NotNull(array, "array")) action(item);
        }

        public static void Fill<T>(T[] array, T value)
        {
            for (int index = LengthOf(array) - 1; index >= 0; index--) array[index] = value;
        }

        public static void Resize<T>(ref T[] array, int length)
        {
            var resized = new T[Check.NotNegative(length, "newSize")];
            if (array != null) Native.CopyElements(array, 0, resized, 0, Math.Min(length, array.Length));
            array = resized;
        }

        public static int IndexOf<T>(T[] array, T value, int start, int count)
        {
            Check.Part(start, count, LengthOf(array));
            for (int index = start; index < start + count; index++)
                if (Same.Value(array[index], value)) return index;
            return -1;
        }

        public static int FindIndex<T>(T[] array, int start, int count, Predicate<T> test)
        {
            Check.Part(start, count, LengthOf(array));
            Check.NotNull(test, "match");
            for (int index = start; index < start + count; index++)
                if (test(array[index])) return index;
            return -1;
        }

        public static void Reverse<T>(T[] array, int index, int count)
        {
            Check.Range(index, count, LengthOf(array));
            for (int last = index + count - 1; index < last; index++, last--)
            {
                T first = array[index];
                array[index] = array[last];
                array[last] = first;
            }
        }

        public static int BinarySearch<T>(T[] array, int index, int count, T value, IComparer<T> comparer)
        {
            Check.Range(index, count, LengthOf(array));
            for (int last = index + count - 1; index <= last;)
            {
                int middle = index + (last - index) / 2, order = (comparer ?? Comparer<T>.Default).Compare(array[middle], value);
                if (order == 0) return middle;
                if (order < 0) index = middle + 1; else last = middle - 1;
            }
            return ~index;
        }
    }

    // A call on a T[] through a generic interface comes here, with the array as `this`.
    abstract class Vector<T> : IList<T>, IReadOnlyList<T>
    {
        T[] Items => Intrinsics.Pretend<T[]>(this);

        public int Count => Items.Length;
        public bool IsReadOnly => true;
        public int IndexOf(T item) => Array.IndexOf(Items, item);
        public bool Contains(T item) => Array.IndexOf(Items, item) >= 0;
        public void CopyTo(T[] array, int index) => Items.CopyTo(array, index);
        public void Add(T item) => throw Array.FixedSize();
        public void Clear() => throw Array.FixedSize();
        public void Insert(int index, T item) => throw Array.FixedSize();
        public bool Remove(T item) => throw Array.FixedSize();
        public void RemoveAt(int index) => throw Array.FixedSize();
        public IEnumerator<T> GetEnumerator() => Enumerate(Items);
        IEnumerator IEnumerable.GetEnumerator() => Enumerate(Items);

        public T this[int index]
        {
            get { Check.Index(index, Items.Length); return Items[index]; }
            set { Check.Index(index, Items.Length); Items[index] = value; }
        }

        static IEnumerator<T> Enumerate(T[] items)
        {
            foreach (T item in items) yield return item;
        }
    }
}
