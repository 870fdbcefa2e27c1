// The terms in which planahead records how a service tells its objects apart.

/** What comes of applying two instances that name one object. */
export const CLASH_OUTCOMES = ["refused", "overwritten"] as const;

/** One way in which objects of a kind are named. Paths join the names of blocks with dots. */
export interface IdentityFact {
  readonly provider: string;
  /** The types that manage this kind of object. They share one set of names. */
  readonly resources: readonly string[];
  /** If set, the row is about the nested blocks of this type within one instance. */
  readonly block?: string;
  /** If set, the row holds only where these arguments have these values. */
  readonly when?: Readonly<Record<string, string>>;
  /** The argument that names the object. A kind whose id the service picks has none. */
  readonly name?: string;
  /** The arguments that say where the name must be unique. */
  readonly scope?: readonly string[];
  /** What an argument of the scope means when it is unset. */
  readonly defaults?: Readonly<Record<string, string>>;
  /** The name and the scope find the object, whichever account the provider signs in to. */
  readonly global?: boolean;
  readonly ignoresCase?: boolean;
  readonly ignoresFinalDot?: boolean;
  /** Missing if the service allows two objects of one name. */
  readonly clash?: (typeof CLASH_OUTCOMES)[number];
  /** A switch that makes the provider take over an existing object, where it would be refused. */
  readonly overwritesWith?: string;
  /** Destroying the object loses data, or an identity that others refer to. */
  readonly holdsData?: boolean;
  readonly evidence?: readonly string[];
}
