package dev.rondo.term;

/** Structural hashes, mixed well enough for open addressing on their low bits. */
final class Hashing {
  private Hashing() {}

  static int add(int hash, int part) {
    return Integer.rotateLeft((hash ^ part) * 0x9E3779B1, 13) + 0x7F4A7C15;
  }

  /** Never zero, which marks a free slot. */
  static int finish(int hash) {
    int mixed = (hash ^ (hash >>> 15)) * 0x85EBCA6B;
    mixed ^= mixed >>> 13;
    return mixed == 0 ? 1 : mixed;
  }
}
