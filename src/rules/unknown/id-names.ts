const ID = /(^|_)(id|arn)s?$/;
/** These ids are chosen by people, or name something that exists before any configuration does. */
const SETTLED_ID = new RegExp(
  "(^|_)(account|tenant|subscription|project|org|organization|billing|region|" +
    "availability_zone|az|ami|image)_ids?$",
);

/** Whether an input or output of this name holds what a provider usually chooses during apply. */
export const namesComputedId = (name: string): boolean => ID.test(name) && !SETTLED_ID.test(name);
