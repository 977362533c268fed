# The config that docker-compose.yml mounts into the API and every worker.
# A worker refuses to start without the key of each model that is listed here.
models:
  claude: { provider: anthropic, model: claude-opus-5-5 }
  gpt: { provider: openai, model: gpt-6-sol }

seats:
  reviewers: [claude, gpt]

publicUrl: http://127.0.0.1:7780

# Keep the workers' stop_grace_period longer than this.
shutdownGrace: 5m
