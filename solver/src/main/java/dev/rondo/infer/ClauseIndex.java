package dev.rondo.infer;

import dev.rondo.term.Kind;
import dev.rondo.term.Sort;
import dev.rondo.term.Symbol;
import dev.rondo.term.Term;
import io.vavr.collection.List;
import java.util.Arrays;
import java.util.Objects;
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
  private final Literal[] heads;
  private final Branch root;

  /** Indexes {@code entries} by the arguments of their heads, which share one predicate. */
  public ClauseIndex(T[] entries, Function<? super T, Literal> headOf) {
    this.entries = entries.clone();
    heads = new Literal[entries.length];
    int[] all = new int[entries.length];
    for (int i = 0; i < all.length; i++) {
      heads[i] = headOf.apply(entries[i]);
      all[i] = i;
    }
    root = new Branch(all, EMPTY, placesUnder(EMPTY, all.length == 0 ? 0 : heads[0].arity()));
  }

  /**
   * At least the entries whose heads unify with these arguments, in the order they were given. The
   * arguments may hold parameters, variables and aliases. The result is shared: do not change it.
   */
  public T[] candidates(Literal args) {
    return Objects.requireNonNull(leafFor(args, root).found);
  }

  /** False only if constructors, at any depth, keep every head from unifying with these. */
  public boolean mayMatchAny(Literal args) {
    for (int member : leafFor(args, root).members()) {
      if (mayMatch(heads[member], args)) {
        return true;
      }
    }
    return false;
  }

  /**
   * False only if constructors, at any depth, keep a head from unifying with these. How much an
   * index rules out depends on its other entries, so what must not depend on those asks this too.
   */
  public static boolean mayMatch(Literal head, Literal args) {
    return mayUnifyBelow(head.first(), args.first(), 0)
        && mayUnifyBelow(head.middle(), args.middle(), head.arity() > 3 ? -1 : 0)
        && mayUnifyBelow(head.last(), args.last(), 0);
  }

  private static boolean mayUnifyBelow(Term head, Term term, int depth) {
    return head == term || mayUnifyDistinct(head, term, depth);
  }

  private static boolean mayUnifyDistinct(Term head, Term term, int depth) {
    Object key = keyOf(head);
    Object other = keyOf(term);
    if (key == null || other == null) {
      return true;
    } else if (!key.equals(other)) {
      return false;
    }
    Term left = head.underBinder();
    boolean walkable =
        depth < 0 || (depth < MAX_DEPTH && Math.min(left.size(), term.size()) < Term.SATURATED);
    for (int i = 0; walkable && i < left.arity(); i++) {
      if (!mayUnifyBelow(left.arg(i), term.underBinder().arg(i), depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private Branch leafFor(Literal args, Branch from) {
    Branch branch = from;
    for (Test test = branch.test(); test != null; test = branch.test()) {
      Object key = keyOf(test.depth == 1 ? args.arg(test.top) : termAt(args, test.place));
      branch = key == null ? test.anyKey : test.branchOf(key);
      if (key != null && test.hasManyWild && branch != test.otherKey) {
        Branch keyed = leafFor(args, branch);
        int[] wild = leafFor(args, test.otherKey).members();
        return wild.length == 0
            ? keyed
            : leafFor(args, new Branch(keyed.members(), wild, List.empty()));
      }
    }
    return branch;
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
    return term.kind() == Kind.NOMINAL ? term.symbol() : keyOfBuiltIn(term);
  }

  private static @Nullable Object keyOfBuiltIn(Term term) {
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

  /** The term at a place or, above it, an unknown that stands for all there. */
  private static Term termAt(Literal args, int[] place) {
    Term term = args.arg(place[0]);
    for (int i = 1; i < place.length && keyOf(term) != null; i++) {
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

  /** The entries in either of two lists, still to be told apart. */
  private final class Branch {
    private final int[] wild;
    private final List<int[]> places;

    /** The first {@link #size} count. They are final once a {@link Test} holds the branch. */
    private int[] keyed;

    private int size;

    /** Where the constructor that leads here is: the places under it come last. */
    private int[] place = EMPTY;

    private int arity;

    /** Once it is built, it has one of these. Threads that race build equal ones. */
    private volatile T @Nullable [] found;

    private volatile @Nullable Test test;

    Branch(int[] keyed, int[] wild, List<int[]> places) {
      this.keyed = keyed;
      this.size = keyed.length;
      this.wild = wild;
      this.places = places;
    }

    /** Null if it is a leaf, which then has what is {@link #found} there. */
    @Nullable Test test() {
      Test known = test;
      return known != null || found != null ? known : build();
    }

    int[] members() {
      if (size == keyed.length && wild.length == 0) {
        return keyed;
      }
      int[] members = Arrays.copyOf(keyed, size + wild.length);
      System.arraycopy(wild, 0, members, size, wild.length);
      Arrays.sort(members);
      return members;
    }

    void add(int member) {
      keyed = size < keyed.length ? keyed : Arrays.copyOf(keyed, size * 2 + 1);
      keyed[size++] = member;
    }

    private @Nullable Test build() {
      int[] members = members();
      if (members.length > 1) {
        List<int[]> rest = places.appendAll(placesUnder(place, arity));
        for (; !rest.isEmpty(); rest = rest.tail()) {
          if (isAnyKeyed(members, rest.head())) {
            Test made = new Test(members, rest.head(), rest.tail());
            test = made;
            return made;
          }
        }
      }
      T[] all = Arrays.copyOf(entries, members.length);
      for (int i = 0; i < all.length; i++) {
        all[i] = entries[members[i]];
      }
      found = all;
      return null;
    }

    private boolean isAnyKeyed(int[] members, int[] at) {
      for (int member : members) {
        if (keyOf(termAt(heads[member], at)) != null) {
          return true;
        }
      }
      return false;
    }
  }

  /** Divides entries by their constructors at one place. */
  private final class Test {
    final int[] place;

    /** The place's length and first step, so that most tests need not fetch it. */
    final int depth;

    final int top;
    final boolean hasManyWild;
    final Branch otherKey;
    final Branch anyKey;

    /** Open-addressed: each key, and then its branch. */
    private final @Nullable Object[] byKey;

    Test(int[] members, int[] place, List<int[]> later) {
      this.place = place;
      this.depth = place.length;
      this.top = place[0];
      this.byKey = new Object[2 * Integer.highestOneBit(members.length * 3)];
      this.anyKey = new Branch(members, EMPTY, later);
      this.otherKey = new Branch(EMPTY, EMPTY, later);
      Term[] terms = new Term[members.length];
      for (int i = 0; i < terms.length; i++) {
        terms[i] = termAt(heads[members[i]], place);
      }
      for (int i = 0; i < terms.length; i++) {
        if (keyOf(terms[i]) == null) {
          otherKey.add(members[i]);
        }
      }
      this.hasManyWild = otherKey.size > MOST_COPIED;
      int[] copied = hasManyWild ? EMPTY : otherKey.members();
      for (int i = 0; i < terms.length; i++) {
        Term term = terms[i];
        Object key = keyOf(term);
        if (key != null) {
          int slot = slotOf(key);
          Branch branch = branchAt(slot);
          if (branch == null) {
            branch = new Branch(EMPTY, copied, later);
            branch.place = place;
            branch.arity = term.underBinder().arity();
            byKey[slot] = key;
            byKey[slot + 1] = branch;
          }
          branch.add(members[i]);
        }
      }
    }

    private Branch branchOf(Object key) {
      Branch branch = branchAt(slotOf(key));
      return branch == null ? otherKey : branch;
    }

    @SuppressWarnings("unchecked") // Java has no arrays of a generic class's members.
    private @Nullable Branch branchAt(int slot) {
      return (Branch) byKey[slot + 1];
    }

    private int slotOf(Object key) {
      // A symbol's own hash is its name's, and a host may give thousands of closures one name.
      int stamp = key instanceof Symbol symbol ? symbol.stamp() : 0;
      int mask = byKey.length - 1;
      int slot = 2 * (stamp == 0 ? key.hashCode() : Neighbours.placeOf(stamp)) & mask;
      for (Object held = byKey[slot]; held != null && held != key; held = byKey[slot]) {
        if (key instanceof Variadic && key.equals(held)) {
          break;
        }
        slot = (slot + 2 * Neighbours.STEP) & mask;
      }
      return slot;
    }
  }
}
