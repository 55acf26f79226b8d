package dev.rondo;

/**
 * What a solver has done so far. Unlike answers, these figures depend on the schedule and cache.
 *
 * @param searches the queries that the cache could not answer at once
 * @param rounds the rounds that those took
 * @param polls the polls that those took
 * @param handOvers how often one worker took part of a query from another
 * @param cachedGoals about how many goals the cache holds now
 */
public record Stats(long searches, long rounds, long polls, long handOvers, int cachedGoals) {}
