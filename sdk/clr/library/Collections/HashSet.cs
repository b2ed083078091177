namespace System.Collections.Generic
{
    // The template Enumerator adds to this class.
    public partial class HashSet<T> : ICollection<T>, IReadOnlyCollection<T>
    {
        readonly Dictionary<T, bool> items;

        public HashSet() : this((IEqualityComparer<T>)null) { }
        public HashSet(IEqualityComparer<T> comparer) { items = new Dictionary<T, bool>(comparer); }
        public HashSet(IEnumerable<T> source) : this(source, null) { }
        public HashSet(IEnumerable<T> source, IEqualityComparer<T> comparer) : this(comparer) { UnionWith(source); }

        public int Count => items.Count;
        public bool Add(T item) => items.Put(item, true, false);
        public bool Remove(T item) => items.Drop(item);
        public bool Contains(T item) => items.Find(item) >= 0;
        public void Clear() => items.Clear();
        public void IntersectWith(IEnumerable<T> other) => RemoveWhere(Alike(other).Lacks);
        public void ExceptWith(IEnumerable<T> other) => RemoveWhere(Alike(other).Contains);
        public bool IsSubsetOf(IEnumerable<T> other) => Alike(other).IsSupersetOf(this);
        public bool IsSupersetOf(IEnumerable<T> other) => !new List<T>(other).Exists(Lacks);
        public bool Overlaps(IEnumerable<T> other) => new List<T>(other).Exists(Contains);
        public bool SetEquals(IEnumerable<T> other) => IsSupersetOf(other) && IsSubsetOf(other);

        public void UnionWith(IEnumerable<T> other)
        {
            foreach (T item in Check.NotNull(other, "other")) Add(item);
        }

        public int RemoveWhere(Predicate<T> test)
        {
            int before = Count;
            foreach (T item in this) if (test(item)) Remove(item);
            return before - Count;
        }

        bool Lacks(T item) => !Contains(item);
        HashSet<T> Alike(IEnumerable<T> other) => new HashSet<T>(other, items.Comparer);
        Dictionary<T, bool>.Enumerator Enumerate() => items.GetEnumerator();
        bool ICollection<T>.IsReadOnly => false;
        void ICollection<T>.Add(T item) => Add(item);
    }
}
