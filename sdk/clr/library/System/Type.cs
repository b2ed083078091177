namespace System.Reflection
{
    public abstract class MemberInfo
    {
        public abstract string Name { get; }
    }
}

// The runtime sets the fields below.
#pragma warning disable 169, 649

namespace System
{
    public sealed class Type : Reflection.MemberInfo
    {
        readonly IntPtr handle;

        Type() { }

        public override string Name => Native.TypeName(this, false);
        public string FullName => Native.TypeName(this, true);
        public Type BaseType => Native.BaseType(this);
        public bool IsValueType => Has(Traits.Value);
        public bool IsClass => !Has(Traits.Value | Traits.Interface);
        public bool IsEnum => Has(Traits.Enum);
        public bool IsInterface => Has(Traits.Interface);
        public bool IsArray => Has(Traits.Array);
        public bool IsPrimitive => Has(Traits.Primitive);
        public bool IsGenericType => Has(Traits.Generic);

        internal bool Has(Traits traits) => (Native.Traits(this) & traits) != 0;
        public Type GetElementType() => IsArray ? Native.InnerType(this) : null;
        public bool IsAssignableFrom(Type other) => other != null && Native.IsAssignable(other, this);
        public bool IsInstanceOfType(object value) => IsAssignableFrom(value?.GetType());
        public bool IsSubclassOf(Type other) => this != other && !other.IsInterface && other.IsAssignableFrom(this);
        public bool Equals(Type other) => this == other;
        public override bool Equals(object other) => (object)this == other;
        public override int GetHashCode() => base.GetHashCode();
        public override string ToString() => FullName;

        public static Type GetTypeFromHandle(RuntimeTypeHandle handle) => handle.Type;
        public static bool operator ==(Type x, Type y) => (object)x == (object)y;
        public static bool operator !=(Type x, Type y) => (object)x != (object)y;
    }

    public struct RuntimeTypeHandle { internal readonly Type Type; }
    public struct RuntimeFieldHandle { internal readonly IntPtr Value; }
}
