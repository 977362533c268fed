-- Runs once, on an empty volume. Neither role is a superuser, and Temporal's cannot open Tribunal's database.
\getenv tribunal_password TRIBUNAL_DATABASE_PASSWORD
\getenv temporal_password TEMPORAL_DATABASE_PASSWORD

CREATE ROLE tribunal LOGIN PASSWORD :'tribunal_password';
CREATE DATABASE tribunal OWNER tribunal;
REVOKE CONNECT ON DATABASE tribunal FROM PUBLIC;

CREATE ROLE temporal LOGIN CREATEDB PASSWORD :'temporal_password';
