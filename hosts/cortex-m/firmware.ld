/* The layout of a program. CMakeLists.txt defines flash_bytes, ram_bytes and stack_bytes; what does not fit them
   does not link. */
ENTRY(on_reset)

MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = flash_bytes
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = ram_bytes
}

SECTIONS {
    .tables : {
        KEEP(*(.vectors))
        KEEP(*(.board_vectors))
        *(EXCLUDE_FILE(*default_pack*) .rodata EXCLUDE_FILE(*default_pack*) .rodata.*)
    } > FLASH
    .code : { *(.text .text.*) } > FLASH
    .pack : { *default_pack*(.rodata .rodata.*) } > FLASH

    /* First in RAM, so that an overflow faults at once instead of damaging the game. */
    .stack (NOLOAD) : {
        stack_bottom = .;
        . += stack_bytes;
        stack_top = .;
    } > RAM

    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);

    .bss (NOLOAD) : {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > RAM AT > RAM

    .constructors : { KEEP(*(.init_array*)) } > FLASH
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}

ASSERT(SIZEOF(.constructors) == 0, "The start-up code runs no constructors: make the global constinit.")
ASSERT(stack_bytes % 8 == 0, "The stack must be aligned to 8.")
