/* QEMU's mps2-an385 board, with only a small part of its memory. picolibc lays out the rest. */
__flash = 0;
__flash_size = 128K;
__ram = 0x20000000;
__ram_size = 256K;
__stack_size = 8K;
board_timer = 0x40028018;

INCLUDE picolibc.ld
