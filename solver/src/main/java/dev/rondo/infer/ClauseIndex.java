package dev.rondo.infer;

import dev.rondo.term.Sort;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds, among the heads of one predicate, those that may unify with a goal.
 *
 * <p>It is a decision tree. Each node tests the constructor at one place in the arguments, top
 * level first, and each leaf holds a finished array. Nodes are built when a lookup first reaches
 * them; threads that race build equal ones.
 *
 * @param <T> what is indexed: clauses, or impls
 */
public final class ClauseIndex<T> {
  /** Places deeper than this are left to the unifier. */
  private static final int MAX_DEPTH = 256;

  /**
   * Entries that match any constructor at a place are copied under each one, if they are this few.
   * More would make the tree quadratic, so a lookup then follows both branches.
   */
  private static final int MOST_COPIED = 32;

  private static final int[] EMPTY = {};

  private final T[] entries;
  private final Term[][] heads;
  private final Node root;

  /** Indexes {@code entries} by the arguments of their heads, which share one predicate. */
  public ClauseIndex(T[] entries, Function<? super T, Term[]> argsOf) {
    this.entries = entries.clone();
    heads = new Term[entries.length][];
    Arrays.setAll(heads, i -> argsOf.apply(entries[i]));
    int[] all = new int[entries.length];
    Arrays.setAll(all, i -> i);
    root = new Node(all, EMPTY, placesUnder(EMPTY, all.length == 0 ? 0 : heads[0].length));
  }

  /**
   * At least the entries whose heads unify with these arguments, in the order they were given. The
   * arguments may hold parameters, variables and aliases. The result is shared: do not change it.
   */
  public T[] candidates(Term[] args) {
    return leafFor(args, root).found;
  }

  /** False only if constructors, at any depth, keep every head from unifying with these. */
  public boolean mayMatchAny(Term[] args) {
    for (int member : leafFor(args, root).members) {
      int agreeing = 0;
      while (agreeing < args.length && mayUnifyBelow(heads[member][agreeing], args[agreeing], 0)) {
        agreeing++;
      }
      if (agreeing == args.length) {
        return true;
      }
    }
    return false;
  }

  private static boolean mayUnifyBelow(Term head, Term term, int depth) {
    Object key = keyOf(head);
    Object other = keyOf(term);
    if (key == null || other == null || head == term) {
      return true;
    } else if (!key.equals(other)) {
      return false;
    }
    Term left = head.underBinder();
    boolean walkable = depth < MAX_DEPTH && left.size() < Term.SATURATED;
    for (int i = 0; walkable && i < left.arity(); i++) {
      if (!mayUnifyBelow(left.arg(i), term.underBinder().arg(i), depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private Test leafFor(Term[] args, Node from) {
    Test test = from.test();
    while (test.place.length > 0) {
      Object key = keyAt(args, test.place);
      Node next = key == null ? test.anyKey : test.byKey.getOrDefault(key, test.otherKey);
      if (key != null && next != test.otherKey && test.otherKey.keyed.length > MOST_COPIED) {
        Test keyed = leafFor(args, next);
        Test wild = leafFor(args, test.otherKey);
        return wild.found.length == 0
            ? keyed
            : new Node(keyed.members, wild.members, List.empty()).test();
      }
      test = next.test();
    }
    return test;
  }

  /** False only if the outermost constructors of the terms keep them from unifying. */
  public static boolean mayUnify(Term left, Term right) {
    Object leftKey = keyOf(left);
    Object rightKey = keyOf(right);
    return leftKey == null || rightKey == null || leftKey.equals(rightKey);
  }

  /** A hash that a term shares with all that it unifies with, unless either's is 0. */
  public static int constructorHash(Term term) {
    Object key = keyOf(term);
    return key == null ? 0 : key.hashCode();
  }

  /** What a term shares with all that it unifies with; null if that may be anything. */
  private static @Nullable Object keyOf(Term term) {
    if (term.sort() == Sort.LIFETIME) {
      return null;
    }
    return switch (term.kind()) {
      case PARAM, VARIABLE, BOUND, PROJECTION, OPAQUE -> null;
      case CONST, PLACEHOLDER -> term;
      // A higher-ranked fn pointer can equal a plain one, under outlives constraints.
      case BINDER -> keyOf(term.underBinder());
      case FN_POINTER, DYN -> new Variadic(term.symbol(), term.arity());
      default -> term.symbol();
    };
  }

  /** Terms of one key have one arity, so the places under them are the same. */
  private record Variadic(Symbol symbol, int arity) {}

  /** Above a tested place, a term has either the constructors that led there or an unknown. */
  private static @Nullable Object keyAt(Term[] args, int[] place) {
    Term term = termAt(args, place);
    return term == null ? null : keyOf(term);
  }

  private static @Nullable Term termAt(Term[] args, int[] place) {
    Term term = args[place[0]];
    for (int i = 1; i < place.length; i++) {
      if (keyOf(term) == null) {
        return null;
      }
      term = term.underBinder().arg(place[i]);
    }
    return term;
  }

  private static List<int[]> placesUnder(int[] place, int arity) {
    return List.tabulate(
        place.length < MAX_DEPTH ? arity : 0,
        position -> {
          int[] deeper = Arrays.copyOf(place, place.length + 1);
          deeper[place.length] = position;
          return deeper;
        });
  }

  /** The entries in either of two lists, still to be told apart at the given places. */
  private final class Node {
    private final int[] keyed;
    private final int[] wild;
    private final List<int[]> places;
    private @Nullable Test test;

    Node(int[] keyed, int[] wild, List<int[]> places) {
      this.keyed = keyed;
      this.wild = wild;
      this.places = places;
    }

    Test test() {
      Test built = test;
      if (built == null) {
        built = build();
        test = built;
      }
      return built;
    }

    private Test build() {
      int[] members = Arrays.copyOf(keyed, keyed.length + wild.length);
      System.arraycopy(wild, 0, members, keyed.length, wild.length);
      Arrays.sort(members);
      for (List<int[]> rest = places; members.length > 1 && !rest.isEmpty(); rest = rest.tail()) {
        Test split = split(members, rest.head(), rest.tail());
        if (split != null) {
          return split;
        }
      }
      T[] found = Arrays.copyOf(entries, members.length);
      Arrays.setAll(found, i -> entries[members[i]]);
      return new Test(found, members, EMPTY, Map.of(), this, this);
    }

    private @Nullable Test split(int[] members, int[] place, List<int[]> later) {
      Map<Object, Group> groups = new HashMap<>();
      Group unknown = new Group(0);
      for (int member : members) {
        Term term = termAt(heads[member], place);
        Object key = term == null ? null : keyOf(term);
        if (term == null || key == null) {
          unknown.add(member);
        } else {
          groups.computeIfAbsent(key, unused -> new Group(term.underBinder().arity())).add(member);
        }
      }
      if (groups.isEmpty()) {
        return null;
      }
      int[] wildHere = unknown.members();
      int[] copied = wildHere.length > MOST_COPIED ? EMPTY : wildHere;
      Map<Object, Node> byKey = new HashMap<>();
      groups.forEach(
          (key, group) -> {
            List<int[]> next =
                group.arity == 0 ? later : later.appendAll(placesUnder(place, group.arity));
            byKey.put(key, new Node(group.members(), copied, next));
          });
      return new Test(
          entries,
          members,
          place,
          byKey,
          new Node(wildHere, EMPTY, later),
          new Node(members, EMPTY, later));
    }
  }

  /** A leaf if its place is empty. All fields are final, so it is safe to publish by a race. */
  private final class Test {
    final T[] found;
    final int[] members;
    final int[] place;
    final Map<Object, Node> byKey;
    final Node otherKey;
    final Node anyKey;

    Test(
        T[] found,
        int[] members,
        int[] place,
        Map<Object, Node> byKey,
        Node otherKey,
        Node anyKey) {
      this.found = found;
      this.members = members;
      this.place = place;
      this.byKey = byKey;
      this.otherKey = otherKey;
      this.anyKey = anyKey;
    }
  }

  private static final class Group {
    final int arity;
    private int[] members = new int[1];
    private int size;

    Group(int arity) {
      this.arity = arity;
    }

    void add(int member) {
      if (size == members.length) {
        members = Arrays.copyOf(members, size * 2);
      }
      members[size++] = member;
    }

    int[] members() {
      return size == members.length ? members : Arrays.copyOf(members, size);
    }
  }
}
