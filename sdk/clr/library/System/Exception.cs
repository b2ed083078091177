namespace System
{
    public class Exception
    {
        readonly string message;
#pragma warning disable 649
        // The runtime sets it to the methods that were running.
        readonly IntPtr[] trace;
#pragma warning restore 649

        public Exception() { }
        public Exception(string message) { this.message = message; }
        public Exception(string message, Exception inner) : this(message) { InnerException = inner; }

        public Exception InnerException { get; }
        public virtual string Message => message ?? "Exception of type '" + GetType() + "' was thrown.";
        public new Type GetType() => base.GetType();
        public virtual Exception GetBaseException() => InnerException?.GetBaseException() ?? this;

        public virtual string StackTrace
        {
            get
            {
                string lines = null;
                for (int index = 0; trace != null && index < trace.Length; index++)
                    lines += (index == 0 ? "   at " : "\n   at ") + Native.MethodName(trace[index]);
                return lines;
            }
        }

        public override string ToString()
        {
            string text = GetType().FullName + (string.IsNullOrEmpty(Message) ? "" : ": " + Message);
            if (InnerException != null) text += " ---> " + InnerException + "\n   --- End of inner exception stack trace ---";
            return StackTrace == null ? text : text + "\n" + StackTrace;
        }
    }

    public class ArgumentException : SystemException
    {
        public ArgumentException() : base("Value does not fall within the expected range.") { }
        public ArgumentException(string message) : base(message) { }
        public ArgumentException(string message, Exception inner) : base(message, inner) { }
        public ArgumentException(string message, string name) : base(message) { ParamName = name; }

        public virtual string ParamName { get; }
        public override string Message => base.Message + (string.IsNullOrEmpty(ParamName) ? "" : "\nParameter name: " + ParamName);
    }

    public class ArgumentNullException : ArgumentException
    {
        public ArgumentNullException() : this(null) { }
        public ArgumentNullException(string name) : this(name, "Value cannot be null.") { }
        public ArgumentNullException(string name, string message) : base(message, name) { }
    }

    public class ArgumentOutOfRangeException : ArgumentException
    {
        public ArgumentOutOfRangeException() : this(null) { }
        public ArgumentOutOfRangeException(string name) : this(name, "Specified argument was out of the range of valid values.") { }
        public ArgumentOutOfRangeException(string name, string message) : base(message, name) { }
        public ArgumentOutOfRangeException(string name, object value, string message) : base(message, name) { ActualValue = value; }

        public virtual object ActualValue { get; }
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        public ObjectDisposedException(string name) : base("Cannot access a disposed object.\nObject name: '" + name + "'.") { }
    }

    public sealed class TypeInitializationException : SystemException
    {
        public TypeInitializationException(string name, Exception inner) : base("The type initializer for '" + name + "' threw an exception.", inner)
        {
            TypeName = name;
        }

        public string TypeName { get; }
    }
}
