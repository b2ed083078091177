namespace System.Collections
{
    public interface IEnumerable { IEnumerator GetEnumerator(); }
    public interface IComparer { int Compare(object x, object y); }

    public interface IEnumerator
    {
        object Current { get; }
        bool MoveNext();
        void Reset();
    }

    public interface ICollection : IEnumerable
    {
        int Count { get; }
        bool IsSynchronized { get; }
        object SyncRoot { get; }
        void CopyTo(Array array, int index);
    }

    public interface IList : ICollection
    {
        object this[int index] { get; set; }
        bool IsFixedSize { get; }
        bool IsReadOnly { get; }
        int Add(object value);
        void Clear();
        bool Contains(object value);
        int IndexOf(object value);
        void Insert(int index, object value);
        void Remove(object value);
        void RemoveAt(int index);
    }
}

namespace System.Collections.Generic
{
    public interface IEnumerable<out T> : IEnumerable { new IEnumerator<T> GetEnumerator(); }
    public interface IEnumerator<out T> : IEnumerator, IDisposable { new T Current { get; } }
    public interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[int index] { get; } }
    public interface IComparer<in T> { int Compare(T x, T y); }

    public interface IEqualityComparer<in T>
    {
        bool Equals(T x, T y);
        int GetHashCode(T value);
    }

    public interface ICollection<T> : IEnumerable<T>
    {
        int Count { get; }
        bool IsReadOnly { get; }
        void Add(T item);
        void Clear();
        bool Contains(T item);
        void CopyTo(T[] array, int index);
        bool Remove(T item);
    }

    public interface IList<T> : ICollection<T>
    {
        T this[int index] { get; set; }
        int IndexOf(T item);
        void Insert(int index, T item);
        void RemoveAt(int index);
    }

    public interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; set; }
        ICollection<K> Keys { get; }
        ICollection<V> Values { get; }
        void Add(K key, V value);
        bool ContainsKey(K key);
        bool Remove(K key);
        bool TryGetValue(K key, out V value);
    }

    public interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; }
        IEnumerable<K> Keys { get; }
        IEnumerable<V> Values { get; }
        bool ContainsKey(K key);
        bool TryGetValue(K key, out V value);
    }

    public static class CollectionExtensions
    {
        public static V GetValueOrDefault<K, V>(this IReadOnlyDictionary<K, V> source, K key) => source.GetValueOrDefault(key, default(V));
        public static V GetValueOrDefault<K, V>(this IReadOnlyDictionary<K, V> source, K key, V otherwise) => source.TryGetValue(key, out V value) ? value : otherwise;
    }

    public struct KeyValuePair<K, V>
    {
        public KeyValuePair(K key, V value) { Key = key; Value = value; }

        public K Key { get; }
        public V Value { get; }
        public void Deconstruct(out K key, out V value) { key = Key; value = Value; }
        public override string ToString() => "[" + Key + ", " + Value + "]";
    }
}
