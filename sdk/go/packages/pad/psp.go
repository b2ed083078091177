//go:build mipsle.allegrex

package pad

// #include <psp/pad.h>
import "C"

const ports = 1

// The shoulder buttons have the bits of L2 and R2, and the rest are as on the PlayStation 2.
func buttons(bits C.uint) Buttons {
	all := Buttons(bits)
	return all&^(L1|R1|L2|R2|L3|R3) | all&(L2|R2)<<2
}

func read(int) State {
	pad := C.psp_pad_read()
	return State{Held: buttons(pad.held), Pressed: buttons(pad.pressed), LeftStick: Stick{int(pad.x), int(pad.y)}, Connected: true}
}
