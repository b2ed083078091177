namespace System.Collections.Generic
{
    // Entries are chained by index. They keep the order in which they came, and a new one takes the last freed place.
    public partial class Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V>
    {
        const int Freed = -1;

        struct Entry
        {
            // Next counts from 1, so that 0 ends a chain.
            public int Hash, Next;
            public K Key;
            public V Value;
        }

        // Null for the default, which is faster without one.
        readonly IEqualityComparer<K> comparer;
        Entry[] entries;
        int[] buckets;
        int used, lastFreed, shift, version;

        public Dictionary() : this(0, null) { }
        public Dictionary(int capacity) : this(capacity, null) { }
        public Dictionary(IEqualityComparer<K> comparer) : this(0, comparer) { }

        public Dictionary(int capacity, IEqualityComparer<K> comparer)
        {
            this.comparer = comparer;
            Grow(Check.NotNegative(capacity, "capacity"));
        }

        public Dictionary(IDictionary<K, V> source) : this(Check.NotNull(source, "dictionary").Count)
        {
            foreach (var pair in source) Add(pair.Key, pair.Value);
        }

        public int Count { get; private set; }
        public IEqualityComparer<K> Comparer => comparer ?? EqualityComparer<K>.Default;
        public KeyCollection Keys => new KeyCollection(this);
        public ValueCollection Values => new ValueCollection(this);

        int HashOf(K key) => (key == null ? 0 : comparer == null ? key.GetHashCode() : comparer.GetHashCode(key)) & int.MaxValue;
        // Multiplying by the golden ratio spreads poor hashes over a power of two.
        int BucketOf(int hash) => (int)((uint)hash * 0x9E3779B9 >> shift);

        void Grow(int capacity)
        {
            for (shift = 30; shift > 2 && 1 << 32 - shift < capacity;) shift--;
            buckets = new int[1 << 32 - shift];
            Array.Resize(ref entries, buckets.Length);
            for (int index = 0; index < used; index++) Link(index);
        }

        void Link(int index)
        {
            int bucket = BucketOf(entries[index].Hash);
            entries[index].Next = buckets[bucket];
            buckets[bucket] = index + 1;
        }

        static K Checked(K key)
        {
            if (key == null) Throw.Null("key");
            return key;
        }

        // These three take a null key, for the sake of HashSet.
        internal int Find(K key) => Find(key, HashOf(key));

        int Find(K key, int hash)
        {
            int index = buckets[BucketOf(hash)] - 1;
            for (; index >= 0; index = entries[index].Next - 1)
                if (entries[index].Hash == hash && (comparer == null ? Same.Value(entries[index].Key, key) : comparer.Equals(entries[index].Key, key)))
                    break;
            return index;
        }

        internal bool Put(K key, V value, bool replaces)
        {
            int hash = HashOf(key), index = Find(key, hash);
            if (index >= 0)
            {
                if (replaces) entries[index].Value = value;
                return false;
            }
            if (lastFreed == 0 && used == entries.Length) Grow(2 * used);
            index = lastFreed == 0 ? used++ : lastFreed - 1;
            lastFreed = entries[index].Next;
            entries[index] = new Entry { Hash = hash, Key = key, Value = value };
            Link(index);
            Count++;
            version++;
            return true;
        }

        internal bool Drop(K key)
        {
            int hash = HashOf(key), index = Find(key, hash);
            if (index < 0) return false;
            int bucket = BucketOf(hash), before = buckets[bucket] - 1;
            while (before != index && entries[before].Next != index + 1) before = entries[before].Next - 1;
            if (before == index) buckets[bucket] = entries[index].Next; else entries[before].Next = entries[index].Next;
            entries[index] = new Entry { Hash = Freed, Next = lastFreed };
            lastFreed = index + 1;
            Count--;
            return true;
        }

        public V this[K key]
        {
            get => TryGetValue(key, out V value) ? value : throw new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.");
            set => Put(Checked(key), value, true);
        }

        public bool TryGetValue(K key, out V value)
        {
            int index = Find(Checked(key));
            value = index < 0 ? default(V) : entries[index].Value;
            return index >= 0;
        }

        public void Add(K key, V value)
        {
            if (!TryAdd(key, value)) Throw.Argument("An item with the same key has already been added. Key: " + key);
        }

        public void Clear()
        {
            Native.ClearElements(buckets, 0, buckets.Length);
            Native.ClearElements(entries, 0, used);
            Count = used = lastFreed = 0;
        }

        public bool TryAdd(K key, V value) => Put(Checked(key), value, false);
        public bool Remove(K key) => Drop(Checked(key));
        public bool Remove(K key, out V value) => TryGetValue(key, out value) && Drop(key);
        public bool ContainsKey(K key) => Find(Checked(key)) >= 0;
        public bool ContainsValue(V value) => new List<V>(Values).Contains(value);
        public Enumerator GetEnumerator() => new Enumerator(this);

        bool Has(KeyValuePair<K, V> pair) => TryGetValue(pair.Key, out V value) && Same.Value(value, pair.Value);

        ICollection<K> IDictionary<K, V>.Keys => Keys;
        ICollection<V> IDictionary<K, V>.Values => Values;
        IEnumerable<K> IReadOnlyDictionary<K, V>.Keys => Keys;
        IEnumerable<V> IReadOnlyDictionary<K, V>.Values => Values;
        bool ICollection<KeyValuePair<K, V>>.IsReadOnly => false;
        void ICollection<KeyValuePair<K, V>>.Add(KeyValuePair<K, V> pair) => Add(pair.Key, pair.Value);
        bool ICollection<KeyValuePair<K, V>>.Contains(KeyValuePair<K, V> pair) => Has(pair);
        bool ICollection<KeyValuePair<K, V>>.Remove(KeyValuePair<K, V> pair) => Has(pair) && Remove(pair.Key);
        IEnumerator<KeyValuePair<K, V>> IEnumerable<KeyValuePair<K, V>>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        void ICollection<KeyValuePair<K, V>>.CopyTo(KeyValuePair<K, V>[] array, int index)
        {
            Check.Range(index, Count, Check.NotNull(array, "array").Length);
            foreach (var pair in this) array[index++] = pair;
        }

        public struct Enumerator : IEnumerator<KeyValuePair<K, V>>
        {
            readonly Dictionary<K, V> owner;
            readonly int version;
            int next;

            internal Enumerator(Dictionary<K, V> owner) : this() { this.owner = owner; version = owner.version; }

            public KeyValuePair<K, V> Current { get; private set; }
            object IEnumerator.Current => Current;
            void IEnumerator.Reset() => next = 0;
            public void Dispose() { }

            public bool MoveNext()
            {
                if (version != owner.version) Throw.Modified();
                while (next < owner.used && owner.entries[next].Hash == Freed) next++;
                if (next >= owner.used) return false;
                Current = new KeyValuePair<K, V>(owner.entries[next].Key, owner.entries[next++].Value);
                return true;
            }
        }

        public abstract class View<T>
        {
            internal Dictionary<K, V> Owner;

            internal Enumerator Enumerate() => Owner.GetEnumerator();
            public int Count => Owner.Count;
            public bool IsReadOnly => true;
            public void Add(T item) => throw new NotSupportedException();
            public bool Remove(T item) => throw new NotSupportedException();
            public void Clear() => throw new NotSupportedException();
        }

        // The template Enumerator adds to these two.
        public sealed partial class KeyCollection : View<K>, ICollection<K>, IReadOnlyCollection<K>
        {
            public KeyCollection(Dictionary<K, V> owner) { Owner = owner; }
            public bool Contains(K key) => Owner.ContainsKey(key);
        }

        public sealed partial class ValueCollection : View<V>, ICollection<V>, IReadOnlyCollection<V>
        {
            public ValueCollection(Dictionary<K, V> owner) { Owner = owner; }
            public bool Contains(V value) => Owner.ContainsValue(value);
        }
    }
}
