import Layout

main :: IO ()
main = facts >>= print
