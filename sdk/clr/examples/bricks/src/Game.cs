using System;
using System.Collections.Generic;
using System.Linq;
using Kiln;

struct Box
{
    public float X, Y, Width, Height;

    public float Middle => X + Width / 2;
    public bool Touches(Box other) => X < other.X + other.Width && other.X < X + Width && Y < other.Y + other.Height && other.Y < Y + Height;
    public void Draw(Color color) => Screen.Fill((int)X, (int)Y, (int)Width, (int)Height, color);
}

class Brick
{
    public Box Box;
    public Color Color;
    public int Points;
}

// The rules, on a field of any size.
class Game
{
    const int Columns = 10, Rows = 4, Speed = 5;
    readonly int width, height;
    readonly List<Brick> bricks;
    Box ball, bat;
    float speedX, speedY;

    public Game(int width, int height)
    {
        this.width = width;
        this.height = height;
        bricks = (from row in Enumerable.Range(0, Rows)
                  from column in Enumerable.Range(0, Columns)
                  select new Brick
                  {
                      Box = new Box { X = column * width / Columns + 1, Y = 32 + 12 * row, Width = width / Columns - 2, Height = 10 },
                      Color = new Color(255 - 50 * row, 60 + 50 * row, 25 * column),
                      Points = 10 * (Rows - row),
                  }).ToList();
        bat = new Box { X = width / 2 - 32, Y = height - 16, Width = 64, Height = 6 };
        Serve();
    }

    public int Score { get; private set; }
    public int Lives { get; private set; } = 3;
    public bool IsOver => Lives == 0 || bricks.Count == 0;
    // Which way a good player would steer.
    public int Advice => Math.Abs(ball.Middle - bat.Middle) < 12 ? 0 : Math.Sign(ball.Middle - bat.Middle);

    void Serve()
    {
        ball = new Box { X = bat.Middle, Y = bat.Y - 8, Width = 6, Height = 6 };
        speedX = 2;
        speedY = -Speed;
    }

    public void Step(int steering)
    {
        bat.X = Math.Max(0, Math.Min(width - bat.Width, bat.X + steering * (Speed + 1)));
        ball.X += speedX;
        ball.Y += speedY;
        if (ball.X < 0 || ball.X + ball.Width > width) speedX = ball.X < 0 ? Math.Abs(speedX) : -Math.Abs(speedX);
        if (ball.Y < 16) speedY = Speed;
        if (ball.Touches(bat))
        {
            speedX = (ball.Middle - bat.Middle) / 4;
            speedY = -Speed;
        }

        Brick hit = bricks.Find(brick => brick.Box.Touches(ball));
        if (hit != null)
        {
            bricks.Remove(hit);
            Score += hit.Points;
            speedY = -speedY;
        }
        if (ball.Y > height && --Lives > 0) Serve();
    }

    public void Draw()
    {
        Screen.Clear(new Color(10, 10, 40));
        foreach (Brick brick in bricks) brick.Box.Draw(brick.Color);
        bat.Draw(new Color(120, 200, 255));
        ball.Draw(Color.White);
        Screen.Print(1, 1, $"SCORE {Score,4}   LIVES {Lives}", Color.White);
    }
}
