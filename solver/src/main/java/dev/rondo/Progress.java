package dev.rondo;

import java.util.Optional;

/**
 * How far a query has come. Unlike its answer, the figures depend on the schedule and the cache.
 *
 * @param rounds the rounds so far
 * @param polls the polls so far
 * @param answer the answer, once there is one
 */
public record Progress(long rounds, long polls, Optional<Answer> answer) {}
