// Break the bricks. The game plays itself for ten seconds and ends, unless Left or Right takes it over.
using System;
using Kiln;

static class Program
{
    const int DemonstrationFrames = 600;

    static void Main()
    {
        var game = new Game(Screen.Width, Screen.Height);
        bool hasPlayer = false;
        for (int frame = 0; !game.IsOver && (hasPlayer || frame < DemonstrationFrames); frame++)
        {
            Pad.Update();
            int steering = ((Pad.Held & Buttons.Right) != 0 ? 1 : 0) - ((Pad.Held & Buttons.Left) != 0 ? 1 : 0);
            hasPlayer |= steering != 0;
            game.Step(hasPlayer ? steering : game.Advice);
            game.Draw();
            Screen.Present();
        }
        Console.WriteLine($"score {game.Score}, lives {game.Lives}");
    }
}
