// The template Enumerator adds to these classes.
namespace System.Collections.Generic
{
    public partial class Stack<T> : IReadOnlyCollection<T>
    {
        readonly List<T> items;

        public Stack() { items = new List<T>(); }
        public Stack(int capacity) { items = new List<T>(capacity); }
        public Stack(IEnumerable<T> source) { items = new List<T>(source); }

        public int Count => items.Count;
        public void Push(T item) => items.Add(item);
        public void Clear() => items.Clear();
        public bool Contains(T item) => items.Contains(item);
        public T[] ToArray() => new List<T>(this).ToArray();

        public T Peek()
        {
            if (Count == 0) Throw.Invalid("Stack empty.");
            return items[Count - 1];
        }

        public T Pop()
        {
            T item = Peek();
            items.RemoveAt(Count - 1);
            return item;
        }

        public bool TryPeek(out T item)
        {
            item = Count > 0 ? Peek() : default(T);
            return Count > 0;
        }

        public bool TryPop(out T item)
        {
            bool hasOne = Count > 0;
            item = hasOne ? Pop() : default(T);
            return hasOne;
        }

        IEnumerator<T> Enumerate()
        {
            int index = Count;
            // The list's own enumerator notices a change.
            for (var guard = items.GetEnumerator(); guard.MoveNext();) yield return items[--index];
        }
    }

    public partial class Queue<T> : IReadOnlyCollection<T>
    {
        T[] ring;
        int head, version;

        public Queue() : this(0) { }
        public Queue(int capacity) { ring = new T[Check.NotNegative(capacity, "capacity")]; }

        public Queue(IEnumerable<T> source)
        {
            ring = new List<T>(source).ToArray();
            Count = ring.Length;
        }

        public int Count { get; private set; }
        public bool Contains(T item) => Array.IndexOf(ToArray(), item) >= 0;
        public T[] ToArray() => Unrolled(Count);

        int Place(int index) => head + index - (head + index < ring.Length ? 0 : ring.Length);

        T[] Unrolled(int length)
        {
            var items = new T[length];
            for (int index = 0; index < Count; index++) items[index] = ring[Place(index)];
            return items;
        }

        public void Enqueue(T item)
        {
            if (Count == ring.Length)
            {
                ring = Unrolled(Math.Max(4, 2 * Count));
                head = 0;
            }
            ring[Place(Count++)] = item;
            version++;
        }

        public T Peek()
        {
            if (Count == 0) Throw.Invalid("Queue empty.");
            return ring[head];
        }

        public T Dequeue()
        {
            T item = Peek();
            ring[head] = default(T);
            head = Place(1);
            Count--;
            version++;
            return item;
        }

        public bool TryPeek(out T item)
        {
            item = Count > 0 ? Peek() : default(T);
            return Count > 0;
        }

        public bool TryDequeue(out T item)
        {
            bool hasOne = Count > 0;
            item = hasOne ? Dequeue() : default(T);
            return hasOne;
        }

        public void Clear()
        {
            while (Count > 0) Dequeue();
        }

        IEnumerator<T> Enumerate()
        {
            for (int index = 0, expected = version; index < Count; index++)
            {
                yield return ring[Place(index)];
                if (version != expected) Throw.Modified();
            }
        }
    }
}
