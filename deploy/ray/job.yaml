# Set the image, the two URIs and the service account that may read and write them. See docs/cluster.md.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: modalie
spec:
  # --actors is the workers' replicas times their cores.
  entrypoint: >-
    modalie cluster s3://BUCKET/dumps/ --output s3://BUCKET/triples/ --to parquet --address auto --actors 64
  shutdownAfterJobFinishes: true
  ttlSecondsAfterFinished: 600
  rayClusterSpec:
    rayVersion: "2.61.0"
    headGroupSpec:
      rayStartParams:
        num-cpus: "0" # no actors beside the driver
        disable-usage-stats: "true"
      template:
        metadata:
          labels: {modalie/ray: node}
        spec:
          serviceAccountName: modalie-ray
          securityContext: &pod-security
            runAsNonRoot: true
            seccompProfile: {type: RuntimeDefault}
          containers:
            - name: ray-head
              image: &image modalie-ray:0.3.0
              securityContext: &container-security
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              resources:
                requests: {cpu: "2", memory: 8Gi}
                limits: {cpu: "2", memory: 8Gi}
    workerGroupSpecs:
      - groupName: workers
        replicas: 8
        minReplicas: 8
        maxReplicas: 8
        rayStartParams: {}
        template:
          metadata:
            labels: {modalie/ray: node}
          spec:
            serviceAccountName: modalie-ray
            securityContext: *pod-security
            containers:
              - name: ray-worker
                image: *image
                securityContext: *container-security
                # For GPUs: the CUDA image, nvidia.com/gpu: "1" under limits, and --device cuda.
                resources:
                  requests: {cpu: "8", memory: 12Gi}
                  limits: {cpu: "8", memory: 12Gi}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: modalie-ray
---
# Whoever reaches Ray's ports can run code on it. Only the cluster's own pods, the submitter and the operator may.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: modalie-ray
spec:
  podSelector:
    matchLabels: {modalie/ray: node}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {modalie/ray: node}
        - podSelector:
            matchLabels: {job-name: modalie}
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app.kubernetes.io/component: kuberay-operator}
