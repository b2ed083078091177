{-# LANGUAGE CApiFFI, NoMonomorphismRestriction #-}
import Foreign
import Foreign.C
import System.Mem (performGC)

type Mix = Int8 -> Word8 -> Float -> Int16 -> Double -> Word16 -> Int64 -> Ptr Int32 -> IO Double
type Same a = a -> IO a

foreign import ccall unsafe "mix" mixUnsafely :: Mix
foreign import ccall mix :: Mix
foreign import ccall negate8 :: Int8 -> Int8
foreign import ccall unsafe invert16 :: Word16 -> Word16
foreign import ccall triple64 :: Int64 -> Int64
foreign import ccall halve :: Float -> Float
foreign import ccall next :: Ptr Int32 -> Ptr Int32
foreign import ccall "&halve" addressOfHalve :: FunPtr (Same Float)
foreign import ccall "dynamic" through :: FunPtr (Same Float) -> Same Float
foreign import capi "stdlib.h strtod" strtod :: CString -> Ptr () -> IO Double
foreign import ccall time :: Ptr CTime -> IO CTime

foreign import ccall call_mix :: FunPtr Mix -> IO Double
foreign import ccall call8 :: FunPtr (Same Int8) -> IO Int32
foreign import ccall call16 :: FunPtr (Same Word16) -> IO Int32
foreign import ccall call64 :: FunPtr (Same Int64) -> IO Int64
foreign import ccall call_float :: FunPtr (Same Float) -> IO Double
foreign import ccall call_pointer :: FunPtr (Same (Ptr Int32)) -> Ptr Int32 -> IO Int32

foreign import ccall "wrapper" wrapMix :: Mix -> IO (FunPtr Mix)
foreign import ccall "wrapper" wrap8 :: Same Int8 -> IO (FunPtr (Same Int8))
foreign import ccall "wrapper" wrap16 :: Same Word16 -> IO (FunPtr (Same Word16))
foreign import ccall "wrapper" wrap64 :: Same Int64 -> IO (FunPtr (Same Int64))
foreign import ccall "wrapper" wrapFloat :: Same Float -> IO (FunPtr (Same Float))
foreign import ccall "wrapper" wrapPointer :: Same (Ptr Int32) -> IO (FunPtr (Same (Ptr Int32)))

main :: IO ()
main = withArray [11, 22, 33] $ \numbers -> do
    mapM_ (\call -> call (-3) 200 1.5 (-30000) 0.25 60000 (-0x123456789) numbers >>= print) [mix, mixUnsafely]
    print (negate8 100, invert16 5, triple64 (-0x123456789), halve 0.1)
    peek (next numbers) >>= print
    through addressOfHalve 7 >>= print
    withCString "0.1" (`strtod` nullPtr) >>= print
    with 0 (\place -> (\now stored -> now == stored && now > 1600000000) <$> time place <*> peek place) >>= print

    let back wrap call body = do
            function <- wrap body
            call function >>= print
            freeHaskellFunPtr function
    back wrapMix call_mix $ \a b c d e f g h -> do
        performGC
        print (a, b, c, d, e, f, g)
        mix a b c d e f g h
    back wrap8 call8 (pure . subtract 1)
    back wrap16 call16 (pure . (+ 1))
    back wrap64 call64 (pure . (* 5))
    back wrapFloat call_float (pure . (/ 3))
    back wrapPointer (`call_pointer` numbers) (pure . (`advancePtr` 2))
    putStrLn "done"
