/* The whole PSP library. */
#ifndef PSP_H
#define PSP_H

#include <psp/io.h>
#include <psp/kernel.h>
#include <psp/pad.h>
#include <psp/screen.h>
#include <psp/text.h>
#include <psp/thread.h>

#endif
