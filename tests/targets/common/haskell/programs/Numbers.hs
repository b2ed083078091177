{-# LANGUAGE MagicHash, UnboxedTuples #-}
-- Nothing printed here depends on the size of a word.
import Data.Bits
import Data.Int
import Data.List (foldl')
import Data.Word
import Foreign
import GHC.Exts
import GHC.Float
import GHC.Word

data Narrow = Narrow !Int8 !Int8 !Int16 !Float !Word8 !Int64 !Double deriving Show

{-# NOINLINE constants #-}
constants :: [Narrow]
constants = [Narrow 1 (-1) (-300) 43 255 (-0x123456789) (-0.1), Narrow (-128) 2 7 1.0e-40 0 1 5.0e-324]

seeded :: [Word64]
seeded = take 4000 (iterate (\x -> let y = x * 6364136223846793005 + 1442695040888963407 in y `xor` (y `shiftR` 29)) 1)

pairs :: [(Word64, Word64)]
pairs = zip seeded (tail seeded)

digest :: [Word64] -> Word64
digest = foldl' (\total x -> total * 1099511628211 `xor` x) 0

{-# NOINLINE wideProductHolds #-}
wideProductHolds :: Word -> Word -> Bool
wideProductHolds x@(W# a) y@(W# b) = case timesWord2# a b of
    (# high, low #) -> toInteger (W# high) `shiftL` finiteBitSize x + toInteger (W# low) == toInteger x * toInteger y

{-# INLINE integral #-}
integral :: (Integral a, FiniteBits a) => a -> Word64
integral like = digest
    [ fromIntegral result
    | (x, y) <- pairs
    , let a = fromIntegral x `asTypeOf` like
    , let b = (fromIntegral y `shiftR` fromIntegral (x .&. 7) .&. complement 1) .|. 4
    , result <- [a + b, a * b, a `quot` b, a `mod` b, negate a, a `rotateL` 3, fromIntegral (popCount a + countLeadingZeros b)]
    ]

{-# INLINE arithmetic #-}
arithmetic :: Floating a => a -> a -> [a]
arithmetic a b = [a + b, a - b, a * b, a / b, a * b + a, sqrt (abs a), (a + b) - a]

main :: IO ()
main = do
    print (42 :: Int)
    print (product [1 .. 60 :: Integer], (2 ^ (200 :: Int)) `divMod` (-(3 ^ (70 :: Int)) :: Integer), gcd (6 ^ (50 :: Int)) (10 ^ (40 :: Int) :: Integer))
    print [a * b | let edges = [2147483647, -2147483648, 65536, -1, 4294967296], a <- edges, b <- edges :: [Integer]]
    print (and [wideProductHolds (fromIntegral x) (fromIntegral y) | (x, y) <- (maxBound, maxBound) : pairs])
    print [integral (0 :: Int8), integral (0 :: Word8), integral (0 :: Int16), integral (0 :: Word16)]
    print [integral (0 :: Int32), integral (0 :: Word32), integral (0 :: Int64), integral (0 :: Word64)]
    print constants
    print (map castFloatToWord32 [43, 0.1, -2.5e-3, 3.4028235e38, 1.0e-45, 1.00000005960464477539062500001, 1 / 0])
    print (map castDoubleToWord64 [43, 0.1, -2.5e-3, 1.7976931348623157e308, 5.0e-324, pi, -0.0, -1 / 0])

    -- The exponents are near each other, so that every sum rounds.
    let double x = castWord64ToDouble (x .&. 0x803FFFFFFFFFFFFF .|. 0x4000000000000000)
        float x = castWord32ToFloat (fromIntegral x .&. 0x81FFFFFF .|. 0x40000000)
    print (digest [castDoubleToWord64 r | (x, y) <- pairs, r <- arithmetic (double x) (double y)])
    print (digest [fromIntegral (castFloatToWord32 r) | (x, y) <- pairs, r <- arithmetic (float x) (float y)])
    print [(a * a, a * a / a, recip a * recip a) | a <- read "[1.0e200, 1.0e-160]" :: [Double]]
    print (digest [castDoubleToWord64 (fromIntegral x + float2Double (fromIntegral (fromIntegral x :: Int32))) | x <- seeded])
    print [(truncate x, round x, floor x) :: (Int32, Int64, Integer) | x <- read "[2.5, -2.5, 3.5, -1.0e9]" :: [Double]]
    print (decodeFloat (0.1 :: Double), decodeFloat (0.1 :: Float), encodeFloat (3 ^ (50 :: Int)) (-70) :: Double)

    allocaBytes 16 $ \start -> do
        pokeByteOff start 1 (-0.1 :: Double)
        peekByteOff start 1 >>= print . byteSwap64
    putStrLn "done"
