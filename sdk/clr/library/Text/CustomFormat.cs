namespace System.Text
{
    // Pictures of numbers, such as "#,##0.00;(0.0);none". It has 0 # . , % ; and quoted text.
    static class CustomFormat
    {
        public static string Show(Digits number, string format)
        {
            string[] sections = Sections(format);
            bool hasOwnSign = number.IsNegative && sections.Length > 1 && sections[1].Length > 0;
            string text = Fill(ref number, sections[hasOwnSign ? 1 : 0]);
            if (number.Count == 0) return Fill(ref number, sections[sections.Length > 2 && sections[2].Length > 0 ? 2 : 0]);
            return number.IsNegative && !hasOwnSign ? "-" + text : text;
        }

        static string[] Sections(string format)
        {
            string[] sections = Symbols(format).Split(';');
            for (int index = 0, start = 0; index < sections.Length; start += sections[index++].Length + 1)
            {
                string symbols = sections[index].ToUpper();
                if (symbols.Contains("E0") || symbols.Contains("E+0") || symbols.Contains("E-0"))
                    throw new FormatException("A custom format cannot have an exponent; use a standard one, such as E2.");
                sections[index] = format.Substring(start, symbols.Length);
            }
            return sections;
        }

        // The picture, with a space for each quoted character, and a backslash for each quotation mark.
        public static string Symbols(string picture)
        {
            char[] symbols = picture.ToCharArray();
            char quote = '\0';
            for (int index = 0; index < symbols.Length; index++)
            {
                char c = symbols[index];
                if (quote != '\0') symbols[index] = c == quote ? '\\' : ' ';
                if (quote != '\0') quote = c == quote ? '\0' : quote;
                else if (c == '\'' || c == '"') { quote = c; symbols[index] = '\\'; }
                else if (c == '\\' && index + 1 < symbols.Length) symbols[++index] = ' ';
            }
            return new string(symbols);
        }

        static string Fill(ref Digits number, string picture)
        {
            string symbols = Symbols(picture);
            int whole = 0, decimals = 0, leastWhole = 0, leastDecimals = 0, commas = 0, scale = 0;
            bool isPastPoint = false, hasGroups = false;
            foreach (char c in symbols)
            {
                if (c == '.') isPastPoint = true;
                else if (c == '%') scale += 2;
                else if (c == ',' && whole > 0 && !isPastPoint) commas++;
                else if (c != '0' && c != '#') continue;
                else if (isPastPoint)
                {
                    decimals++;
                    if (c == '0') leastDecimals = decimals;
                }
                else
                {
                    whole++;
                    if (c == '0' || leastWhole > 0) leastWhole++;
                    hasGroups |= commas > 0;
                    commas = 0;
                }
            }
            // Commas just before the point divide by a thousand.
            number = number.Scaled(scale - 3 * commas);
            number = number.Rounded(number.Point + decimals);

            var text = new StringBuilder();
            int power = Math.Max(number.Point, leastWhole) - 1, lowest = -Math.Max(number.Count - number.Point, leastDecimals);
            for (int index = 0; index < symbols.Length; index++)
            {
                char c = symbols[index];
                if (c == '0' || c == '#' || c == '.')
                {
                    // The first placeholder takes all the digits that have none.
                    if (c != '.') whole--;
                    for (; power >= whole && power >= lowest; power--)
                        text.Append(number[power]).Append(hasGroups && power > 0 && power % 3 == 0 ? "," : "");
                    if (c == '.' && whole == 0 && lowest < 0) text.Append('.');
                }
                else if (c != ',' && c != '\\') text.Append(picture[index]);
            }
            return text.ToString();
        }
    }
}
