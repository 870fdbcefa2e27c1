// The resources that prove.js plans, each as `[type, arguments]`.
const labels = { team: "a" };
export const TIME = "2030-01-01T00:00:00Z";

export const SAMPLES = [
  ["aws_vpc", { cidr_block: "10.0.0.0/16", tags: labels }],
  ["aws_s3_bucket", { bucket: "sample", tags: labels }],
  ["aws_security_group", { name: "sample", tags: labels }],
  [
    "aws_vpc_security_group_ingress_rule",
    { security_group_id: "sg-1", ip_protocol: "-1", cidr_ipv4: "10.0.0.0/8", tags: labels },
  ],
  ["aws_acm_certificate", { domain_name: "example.com", validation_method: "DNS", tags: labels }],
  [
    "aws_acm_certificate",
    {
      domain_name: "example.com",
      subject_alternative_names: ["www.example.com"],
      validation_method: "DNS",
    },
  ],
  ["aws_api_gateway_deployment", { rest_api_id: "sample", triggers: labels }],
  ["aws_apigatewayv2_deployment", { api_id: "sample", triggers: labels }],
  ["aws_lambda_invocation", { function_name: "sample", input: "{}", triggers: labels }],
  ["google_service_account", { account_id: "sample-account", project: "sample-project" }],
  ["google_service_account", { account_id: "sample-account" }],
  ["google_storage_bucket", { name: "sample", location: "EU", labels }],
  ["google_compute_address", { name: "sample", labels }],
  ["google_compute_instance_group", { name: "sample" }],
  ["google_compute_target_pool", { name: "sample" }],
  [
    "google_secret_manager_secret",
    { secret_id: "sample", replication: { auto: {} }, labels, annotations: labels },
  ],
  ["helm_release", { name: "sample", chart: "./chart" }],
  ["null_resource", { triggers: labels }],
  ["random_password", { length: 12, keepers: labels }],
  ["random_pet", { keepers: labels }],
  ["time_offset", { base_rfc3339: TIME, offset_days: 1, triggers: labels }],
  ["time_rotating", { rfc3339: TIME, rotation_days: 1, triggers: labels }],
  ["time_sleep", { create_duration: "1s", triggers: labels }],
  ["time_static", { triggers: labels }],
  ["time_static", { rfc3339: TIME }],
  ["tls_private_key", { algorithm: "RSA", rsa_bits: 2048 }],
];
