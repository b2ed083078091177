//go:build mipsle.r5900

package pad

// #include <ps2/pad.h>
import "C"

const ports = 2

func read(port int) State {
	pad := C.ps2_pad_read(C.uint(port))
	return State{
		Held:       Buttons(pad.held),
		Pressed:    Buttons(pad.pressed),
		LeftStick:  Stick{int(pad.left_x), int(pad.left_y)},
		RightStick: Stick{int(pad.right_x), int(pad.right_y)},
		Connected:  bool(pad.is_connected),
	}
}
