# Fill in a copy that stays out of version control, and apply it before kubernetes.yaml.
apiVersion: v1
kind: Secret
metadata:
  name: oddsmith
type: Opaque
stringData:
  DISCORD_TOKEN: ""
  DATABASE_URL: postgresql://oddsmith:PASSWORD@HOST/oddsmith
