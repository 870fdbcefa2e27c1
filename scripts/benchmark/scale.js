// The mode that times planahead on some work, and on ten times as much.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECK, FIX, planahead } from "./commands.js";
import { shown } from "./measure.js";
import * as samples from "./samples.js";

const WORKLOADS = [
  { name: "roots", size: 300, make: (count) => samples.sharedModuleRepository(count, 10) },
  { name: "keys", size: 2000, make: (count) => samples.sharedModuleRepository(1, count) },
  { name: "module instances", size: 1000, make: samples.moduleInstances },
  { name: "deployments", size: 50, make: samples.deployments },
  { name: "findings", size: 50, make: samples.repeatedKeys },
  { name: "repeats in YAML", size: 5, make: samples.repeatsInYaml },
  { name: "fixes", size: 50, make: samples.unknownKeys, args: FIX },
];

export function scale(stopwatch) {
  for (const { name, size, make, args = CHECK } of WORKLOADS) {
    const [small, large] = stopwatch.time(
      [size, size * 10].map((count) => planahead(make(count), args)),
    );
    const growth = (field) => (large[field] / small[field]).toFixed(1);
    console.log(
      `${size} and ${size * 10} ${name}: ${shown(small)} and ${shown(large)}, ${growth("seconds")}x the time, ${growth("megabytes")}x the memory`,
    );
  }

  const top = samples.sharedModuleRepository(100, 10);
  samples.commitAll(top);
  writeFileSync(
    join(top, "shared/more.tf"),
    'resource "aws_sns_topic" "this" {\n  for_each = toset(values(aws_sqs_queue.this)[*].arn)\n}\n',
  );
  const [change] = stopwatch.time([planahead(top, ["check", "--base", "HEAD"])]);
  console.log(`a faulty change to a module that 100 roots share: ${shown(change)}`);
}
