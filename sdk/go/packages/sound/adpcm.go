//go:build mipsle.r5900

package sound

// A block of the chip's ADPCM has a filter, which predicts each sample from the two before, a shift,
// and 4 bits of correction for each sample.
const (
	blockSize      = 16
	samplesInBlock = 28
	mostShift      = 12
)

// In 64ths.
var filters = [...][2]int{{0, 0}, {60, 0}, {115, -52}, {98, -55}, {122, -60}}

// A history is the last two samples.
type history [2]int

func (h history) predict(filter int) int {
	return (h[0]*filters[filter][0] + h[1]*filters[filter][1] + 32) >> 6
}

// choose picks, from the first filters, the one whose worst miss is least. A console has no time to try each shift too.
func choose(samples []int16, before history, count int) (best, stepBits int) {
	least := 1 << 30
	for filter := range count {
		worst, past := 0, before
		for _, sample := range samples {
			miss := int(sample) - past.predict(filter)
			worst = max(worst, miss, -miss)
			past = history{int(sample), past[0]}
		}
		if worst < least {
			best, least = filter, worst
		}
	}
	for stepBits < mostShift && least > 7<<stepBits {
		stepBits++
	}
	return best, stepBits
}

func compress(samples []int16) []byte {
	blocks := make([]byte, (len(samples)+samplesInBlock-1)/samplesInBlock*blockSize)
	var decoded history
	// The first block predicts nothing, so that it sounds the same when a loop comes back to it.
	count := 1
	for block := blocks; len(block) > 0; block, count = block[blockSize:], len(filters) {
		var part [samplesInBlock]int16
		samples = samples[copy(part[:], samples):]
		filter, stepBits := choose(part[:], decoded, count)
		block[0] = byte(filter<<4 | (mostShift - stepBits))
		for i, sample := range part {
			predicted := decoded.predict(filter)
			correction := min(max((int(sample)-predicted+1<<stepBits/2)>>stepBits, -8), 7)
			block[2+i/2] |= byte(correction&15) << (i % 2 * 4)
			decoded = history{min(max(predicted+correction<<stepBits, -32768), 32767), decoded[0]}
		}
	}
	return blocks
}
