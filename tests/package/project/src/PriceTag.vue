<template functional>
  <b>{{ (props.cents / 100).toFixed(2) }}</b>
</template>

<script>
export default { props: { cents: Number } }
</script>
