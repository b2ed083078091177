module Layout (facts) where

import Foreign
import Foreign.C

#include "layout.h"

foreign import ccall "&sample" sample :: Ptr ()
foreign import ccall "&record_size" recordSize :: Ptr CSize

facts :: IO (Bool, Bool, Int, Int, Integer, CShort, String)
facts = do
    size <- peek recordSize
    pointer <- #{peek struct record, pointer} sample
    final <- #{peek struct record, last} sample
    pure (size == #{size struct record}, pointer == sample, #{const NONE}, #{const NEGATIVE}, #{const WIDE}, final, "é")
