// Package pad reads the buttons and the sticks.
package pad

// Buttons is a set of buttons.
type Buttons uint16

// The PSP's shoulder buttons are L1 and R1. It has no L2, R2, L3 or R3.
const (
	Select Buttons = 1 << iota
	L3
	R3
	Start
	Up
	Right
	Down
	Left
	L2
	R2
	L1
	R1
	Triangle
	Circle
	Cross
	Square
)

// Any reports whether the two sets share a button.
func (b Buttons) Any(others Buttons) bool {
	return b&others != 0
}

// A Stick goes from -128, at the left and the top, to 127. At rest it is near 0.
type Stick struct {
	X, Y int
}

// A State is a pad at one moment.
type State struct {
	// Pressed has the buttons that were not held at the previous Read.
	Held, Pressed Buttons
	// The PSP has only the left one.
	LeftStick, RightStick Stick
	Connected             bool
}

// Read returns the state of the pad in a port, and does not wait. The PlayStation 2 has the ports 0 and 1,
// and takes some frames to find a pad after the first call. The PSP has the port 0.
func Read(port int) State {
	if port < 0 || port >= ports {
		return State{}
	}
	return read(port)
}
