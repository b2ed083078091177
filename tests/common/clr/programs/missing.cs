// It can reach two things that the core library lacks, and names a third that it cannot reach.
using System;

class Saver
{
    public virtual void Save() { }
}

class DiskSaver : Saver
{
    public override void Save() => System.IO.File.WriteAllText("save", "Straße".Normalize());
}

class NetworkSaver : Saver
{
    public override void Save() => Console.WriteLine(new Uri("save:"));
}

static class Program
{
    static void Main(string[] words)
    {
        Console.WriteLine("started");
        (words.Length > 0 ? new DiskSaver() : new Saver()).Save();
    }
}
