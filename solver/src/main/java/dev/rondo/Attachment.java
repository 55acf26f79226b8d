package dev.rondo;

import dev.rondo.Tap.Reply;
import dev.rondo.Tap.Topic;
import dev.rondo.infer.NotReady;
import dev.rondo.program.Edit;
import dev.rondo.rules.DeclarationsRead;
import dev.rondo.rules.Rules;
import dev.rondo.search.CacheImage;
import dev.rondo.search.SearchSpace;
import dev.rondo.term.Name;
import java.util.Comparator;
import java.util.Map;

/**
 * Keeps a listener abreast of a cache. Each method needs the listener's turn. After a change, the
 * solver goes on from the very image that it told, so a replay that is given it is in the same
 * state, and queries that began unheard cannot touch it.
 */
final class Attachment {
  private Attachment() {}

  /** Tells all that the solver knows. */
  static void begin(Cache cache, Tap.Listener listener) {
    CacheImage image = renew(cache);
    DeclarationsRead read = cache.rules.declarationsRead();
    tell(Topic.TRAIT, read.traits(), listener);
    tell(Topic.IMPLS, read.impls(), listener);
    tell(Topic.TYPE, read.types(), listener);
    read.langTraits()
        .forEach((item, trait) -> listener.read(new Reply(Topic.LANG, item, trait, null)));
    if (!read.rules().isEmpty()) {
      listener.read(new Reply(Topic.RULES, null, read.rules(), null));
    }
    listener.cacheIs(image, true);
  }

  /** The edit is made on a copy, so all that running queries see of it is that their rules end. */
  static void edit(Cache cache, Edit edit, Tap.Listener listener) {
    renew(cache);
    listener.edited();
    try {
      cache.edit(edit);
    } finally {
      begin(cache, listener);
    }
  }

  static void trim(Cache cache, SearchSpace used, Tap.Listener listener) {
    SearchSpace space = cache.space();
    Rules rules = cache.rules;
    cache.trim(used);
    if (cache.space() != space) {
      listener.cacheIs(CacheImage.EMPTY, cache.rules != rules);
    }
  }

  /** Clauses that edits have patched are built again, since their order decides that of polls. */
  private static CacheImage renew(Cache cache) {
    synchronized (cache) {
      SearchSpace old = cache.space();
      cache.rules = cache.rules.withoutDefinitions();
      SearchSpace fresh = cache.newSpace();
      try {
        CacheImage image = CacheImage.of(old, fresh);
        cache.restore(image, fresh);
        return image;
      } catch (NotReady forgotten) {
        cache.clear(); // A cold cache is always right, and does not wait for the host.
        return CacheImage.EMPTY;
      }
    }
  }

  private static void tell(Topic topic, Map<? extends Name, ?> replies, Tap.Listener listener) {
    replies.keySet().stream()
        .sorted(Comparator.comparingLong(Name::age))
        .forEach(name -> listener.read(new Reply(topic, name, replies.get(name), null)));
  }
}
