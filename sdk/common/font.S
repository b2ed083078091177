/* The font, drawn for these SDKs: printable ASCII, then a box that stands for
   all other characters. A glyph is 7 pixels by 8, and the eighth column of its
   tile stays empty. The assembler turns each drawn line into a byte. */

    .macro  line glyphs:vararg
    .irp    glyph, \glyphs
    .set    .Lbits, 0
    .irpc   pixel, \glyph
    .ifc    \pixel,X
    .set    .Lbits, .Lbits + 1
    .endif
    .set    .Lbits, .Lbits * 2
    .endr
    .byte   .Lbits
    .endr
    .endm

    .section .rodata.__kiln_font, "a"
    .globl  __kiln_font
    .type   __kiln_font, @object
__kiln_font:

    /*   space    !        "        #        $        %        &        '       */
    line ......., ..XX..., XX.XX.., .X..X.., ..XX..., XX...X., .XXX..., ..XX...
    line ......., ..XX..., XX.XX.., .X..X.., .XXXXX., XX..XX., XX.XX.., ..XX...
    line ......., ..XX..., .X..X.., XXXXXX., XX....., ...XX.., .XXX..., ..X....
    line ......., ..XX..., ......., .X..X.., .XXXX.., ..XX..., .XXX..X, .......
    line ......., ..XX..., ......., XXXXXX., ....XX., .XX...., XX.XXXX, .......
    line ......., ......., ......., .X..X.., XXXXX.., XX..XX., XX..XX., .......
    line ......., ..XX..., ......., .X..X.., ..XX..., X...XX., .XXXX.X, .......
    line ......., ......., ......., ......., ......., ......., ......., .......

    /*   (        )        *        +        ,        -        .        /       */
    line ...XX.., .XX...., ......., ......., ......., ......., ......., .....X.
    line ..XX..., ..XX..., X.XX.X., ..XX..., ......., ......., ......., ....XX.
    line .XX...., ...XX.., .XXXX.., ..XX..., ......., ......., ......., ...XX..
    line .XX...., ...XX.., XXXXXX., XXXXXX., ......., XXXXXX., ......., ..XX...
    line .XX...., ...XX.., .XXXX.., ..XX..., ......., ......., ......., .XX....
    line ..XX..., ..XX..., X.XX.X., ..XX..., ..XX..., ......., ..XX..., XX.....
    line ...XX.., .XX...., ......., ......., ..XX..., ......., ..XX..., X......
    line ......., ......., ......., ......., .XX...., ......., ......., .......

    /*   0        1        2        3        4        5        6        7       */
    line .XXXX.., ..XX..., XXXXX.., XXXXX.., XX..XX., XXXXXX., .XXXX.., XXXXXX.
    line XX..XX., XXXX..., ....XX., ....XX., XX..XX., XX....., XX....., ....XX.
    line XX..XX., ..XX..., ....XX., ....XX., XX..XX., XX....., XX....., ....XX.
    line XX.XXX., ..XX..., .XXXX.., .XXXX.., .XXXXX., XXXXX.., XXXXX.., ...XX..
    line XXX.XX., ..XX..., XX....., ....XX., ....XX., ....XX., XX..XX., ..XX...
    line XX..XX., ..XX..., XX....., ....XX., ....XX., ....XX., XX..XX., ..XX...
    line .XXXX.., XXXXXX., XXXXXX., XXXXX.., ....XX., XXXXX.., .XXXX.., ..XX...
    line ......., ......., ......., ......., ......., ......., ......., .......

    /*   8        9        :        ;        <        =        >        ?       */
    line .XXXX.., .XXXX.., ......., ......., ......., ......., ......., XXXXX..
    line XX..XX., XX..XX., ..XX..., ..XX..., ....XX., ......., XX....., ....XX.
    line XX..XX., XX..XX., ..XX..., ..XX..., ..XXX.., XXXXXX., .XXX..., ....XX.
    line .XXXX.., .XXXXX., ......., ......., XXX...., ......., ...XXX., .XXXX..
    line XX..XX., ....XX., ......., ......., ..XXX.., XXXXXX., .XXX..., .XX....
    line XX..XX., ....XX., ..XX..., ..XX..., ....XX., ......., XX....., .......
    line .XXXX.., .XXXX.., ..XX..., ..XX..., ......., ......., ......., .XX....
    line ......., ......., ......., .XX...., ......., ......., ......., .......

    /*   @        A        B        C        D        E        F        G       */
    line .XXXXX., .XXXX.., XXXX..., .XXXXX., XXXXX.., .XXXXX., .XXXXX., .XXXXX.
    line XX...XX, XX..XX., XX.XX.., XX....., XX..XX., XX....., XX....., XX.....
    line XX.XXXX, XX..XX., XX.XX.., XX....., XX..XX., XX....., XX....., XX.....
    line XX.X.XX, XX..XX., XXXXX.., XX....., XX..XX., XXXXX.., XXXXX.., XX.XXX.
    line XX.XXX., XXXXXX., XX..XX., XX....., XX..XX., XX....., XX....., XX..XX.
    line XX....., XX..XX., XX..XX., XX....., XX..XX., XX....., XX....., XX..XX.
    line .XXXXX., XX..XX., XXXXX.., .XXXXX., XXXXX.., .XXXXX., XX....., .XXXXX.
    line ......., ......., ......., ......., ......., ......., ......., .......

    /*   H        I        J        K        L        M        N        O       */
    line XX..XX., XXXXXX., ..XXXX., XX..XX., XX....., XX...XX, XX..XX., .XXXX..
    line XX..XX., ..XX..., ....XX., XX..XX., XX....., XXX.XXX, XX..XX., XX..XX.
    line XX..XX., ..XX..., ....XX., XX.XX.., XX....., XXXXXXX, XXX.XX., XX..XX.
    line XXXXXX., ..XX..., ....XX., XXXX..., XX....., XX.X.XX, XXXXXX., XX..XX.
    line XX..XX., ..XX..., ....XX., XX.XX.., XX....., XX.X.XX, XX.XXX., XX..XX.
    line XX..XX., ..XX..., ....XX., XX..XX., XX....., XX...XX, XX..XX., XX..XX.
    line XX..XX., XXXXXX., XXXXX.., XX..XX., .XXXXX., XX...XX, XX..XX., .XXXX..
    line ......., ......., ......., ......., ......., ......., ......., .......

    /*   P        Q        R        S        T        U        V        W       */
    line XXXXX.., .XXXX.., XXXXX.., .XXXXX., XXXXXX., XX..XX., XX..XX., XX...XX
    line XX..XX., XX..XX., XX..XX., XX....., ..XX..., XX..XX., XX..XX., XX...XX
    line XX..XX., XX..XX., XX..XX., XX....., ..XX..., XX..XX., XX..XX., XX.X.XX
    line XX..XX., XX..XX., XX..XX., .XXXX.., ..XX..., XX..XX., XX..XX., XX.X.XX
    line XXXXX.., XX..XX., XXXXX.., ....XX., ..XX..., XX..XX., .X..X.., XX.X.XX
    line XX....., XX.XXX., XX..XX., ....XX., ..XX..., XX..XX., .XXXX.., XXXXXXX
    line XX....., .XXXX.., XX..XX., XXXXX.., ..XX..., .XXXXX., ..XX..., .XX.XX.
    line ......., ....XX., ......., ......., ......., ......., ......., .......

    /*   X        Y        Z        [        \        ]        ^        _       */
    line XX..XX., XX..XX., XXXXXX., .XXXX.., X......, .XXXX.., ..XX..., .......
    line XX..XX., XX..XX., ....XX., .XX...., XX....., ...XX.., .XXXX.., .......
    line .XXXX.., XX..XX., ...XX.., .XX...., .XX...., ...XX.., XX..XX., .......
    line ..XX..., .XXXX.., ..XX..., .XX...., ..XX..., ...XX.., ......., .......
    line .XXXX.., ..XX..., .XX...., .XX...., ...XX.., ...XX.., ......., .......
    line XX..XX., ..XX..., XX....., .XX...., ....XX., ...XX.., ......., .......
    line XX..XX., ..XX..., XXXXXX., .XXXX.., .....X., .XXXX.., ......., .......
    line ......., ......., ......., ......., ......., ......., ......., XXXXXXX

    /*   `        a        b        c        d        e        f        g       */
    line .XX...., ......., XX....., ......., ....XX., ......., ..XXXX., .......
    line ..XX..., ......., XX....., ......., ....XX., ......., .XX...., .......
    line ...X..., .XXXXX., XXXXX.., .XXXXX., .XXXXX., .XXXX.., .XX...., .XXXXX.
    line ......., XX..XX., XX..XX., XX....., XX..XX., XX..XX., XXXXX.., XX..XX.
    line ......., XX..XX., XX..XX., XX....., XX..XX., XXXXX.., .XX...., XX..XX.
    line ......., XX.XXX., XX..XX., XX....., XX..XX., XX....., .XX...., .XXXXX.
    line ......., .XX.XX., XXXXX.., .XXXXX., .XXXXX., .XXXXX., .XX...., ....XX.
    line ......., ......., ......., ......., ......., ......., ......., .XXXX..

    /*   h        i        j        k        l        m        n        o       */
    line XX....., ..XX..., ...XX.., XX....., XXX...., ......., ......., .......
    line XX....., ......., ......., XX....., .XX...., ......., ......., .......
    line XXXXX.., XXXX..., .XXXX.., XX..XX., .XX...., XXXXXX., XXXXX.., .XXXX..
    line XX..XX., ..XX..., ...XX.., XX.XX.., .XX...., XX.X.XX, XX..XX., XX..XX.
    line XX..XX., ..XX..., ...XX.., XXXX..., .XX...., XX.X.XX, XX..XX., XX..XX.
    line XX..XX., ..XX..., ...XX.., XX.XX.., .XX...., XX.X.XX, XX..XX., XX..XX.
    line XX..XX., XXXXXX., ...XX.., XX..XX., ..XXXX., XX.X.XX, XX..XX., .XXXX..
    line ......., ......., XXXX..., ......., ......., ......., ......., .......

    /*   p        q        r        s        t        u        v        w       */
    line ......., ......., ......., ......., .XX...., ......., ......., .......
    line ......., ......., ......., ......., .XX...., ......., ......., .......
    line XXXXX.., .XXXXX., XX.XXX., .XXXXX., XXXXX.., XX..XX., XX..XX., XX...XX
    line XX..XX., XX..XX., XXX...., XXX...., .XX...., XX..XX., XX..XX., XX.X.XX
    line XX..XX., XX..XX., XX....., .XXXX.., .XX...., XX..XX., .X..X.., XX.X.XX
    line XX..XX., XX..XX., XX....., ...XXX., .XX...., XX..XX., .XXXX.., XX.X.XX
    line XXXXX.., .XXXXX., XX....., XXXXX.., ..XXXX., .XXXXX., ..XX..., .XX.XX.
    line XX....., ....XX., ......., ......., ......., ......., ......., .......

    /*   x        y        z        {        |        }        ~        box     */
    line ......., ......., ......., ...XXX., ..XX..., XXX...., ......., XXXXXX.
    line ......., ......., ......., ..XX..., ..XX..., ..XX..., ......., X....X.
    line XX..XX., XX..XX., XXXXXX., ..XX..., ..XX..., ..XX..., .XX..X., X....X.
    line .XXXX.., XX..XX., ...XX.., XXX...., ..XX..., ...XXX., XXXXXX., X....X.
    line ..XX..., XX..XX., ..XX..., ..XX..., ..XX..., ..XX..., X..XX.., X....X.
    line .XXXX.., .XXXXX., .XX...., ..XX..., ..XX..., ..XX..., ......., X....X.
    line XX..XX., ....XX., XXXXXX., ...XXX., ..XX..., XXX...., ......., XXXXXX.
    line ......., .XXXX.., ......., ......., ..XX..., ......., ......., .......

    .size   __kiln_font, . - __kiln_font
