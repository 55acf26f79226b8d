module consumer {
  requires dev.rondo;
}
